package org.verbsmith.engine.stage;

import java.util.Arrays;
import org.verbsmith.engine.picture.Planes;
import org.verbsmith.engine.state.Flags;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.ScreenObject;

/** An object's way to a place, round the walls, the block and the other objects as they now are. */
public final class Route implements FloorMap.Obstacles {
    private static final int MOST_RUNS = 1024;

    private final GameState state;
    private final FloorMap map;
    private ScreenObject mover;

    Route(GameState state, Planes planes) {
        this.state = state;
        mover = state.ego();
        map = new FloorMap(planes, MOST_RUNS);
    }

    /** The highest row that an object may stand on. */
    public int topRow(ScreenObject object) {
        return Math.max(object.height - 1, object.ignoresHorizon ? 0 : state.terrain.horizon + 1);
    }

    /**
     * Takes the reachable place nearest to this one as the goal. Signal lines and water, which in most games are cliffs
     * and drowning, are crossed only if that gets the object nearer.
     */
    public void plan(ScreenObject object, int wantedX, int wantedY) {
        mover = object;
        int x = Math.max(0, Math.min(wantedX, Planes.WIDTH - object.width));
        int y = Math.max(wantedY, topRow(object));
        int cautious = plan(x, y, true);
        if (cautious > 0 && map.has(FloorMap.SIGNALS | FloorMap.WATER) && plan(x, y, false) >= cautious) {
            plan(x, y, true);
        }
    }

    public int goalX() {
        return map.nearestX;
    }

    public int goalY() {
        return map.nearestY;
    }

    /** Whether the plan has no way from where an object stands. */
    public boolean hasLost(ScreenObject object) {
        return map.cost(object.x, object.y) == FloorMap.UNREACHABLE;
    }

    /** The step that brings an object nearest to the goal, or {@link Direction#NONE} if none helps. */
    public int directionFor(ScreenObject object) {
        int best = Direction.NONE;
        int lowest = map.cost(object.x, object.y);
        for (int down = -1; down <= 1; down++) {
            for (int across = -1; across <= 1; across++) {
                int cost = map.cost(object.x + across * object.stepSize, object.y + down * object.stepSize);
                if (cost < lowest) {
                    lowest = cost;
                    best = Direction.of(across, down);
                }
            }
        }
        return best;
    }

    @Override
    public void mark(int row, boolean[] barred) {
        ScreenObject object = mover;
        Arrays.fill(barred, false);
        if (state.terrain.hasBlock() && !object.ignoresBlocks) {
            boolean inside = state.terrain.isInBlock(object.x, object.y);
            for (int x = 0; x < Planes.WIDTH; x++) {
                barred[x] = state.terrain.isInBlock(x, row) != inside;
            }
        }
        for (int number = 0; number < state.objectCount() && !object.ignoresObjects; number++) {
            ScreenObject other = state.object(number);
            if (other.y == row && other != object && other.isOnStage() && !other.ignoresObjects) {
                int end = Math.min(other.x + other.width + 1, Planes.WIDTH);
                for (int x = Math.max(other.x - object.width, 0); x < end; x++) {
                    barred[x] = true;
                }
            }
        }
    }

    /** Plans a route, and returns the squared distance from its goal to the wanted place. */
    private int plan(int x, int y, boolean cautious) {
        map.survey(topRow(mover), mover.width, avoided(cautious), this);
        map.spreadFrom(mover.x, mover.y);
        int distance = map.findNearest(x, y);
        if (distance != Integer.MAX_VALUE) {
            map.spreadFrom(goalX(), goalY());
        }
        return distance;
    }

    private int avoided(boolean cautious) {
        if (mover.fixedPriority && mover.priority == StandingRules.TOP_PRIORITY) {
            return 0;
        }
        boolean swims = mover.isEgo() && state.flags.isSet(Flags.EGO_ON_WATER);
        return FloorMap.WALLS
                | (mover.ignoresBlocks ? 0 : FloorMap.GATES)
                | (cautious ? FloorMap.SIGNALS : 0)
                | (cautious && !swims ? FloorMap.WATER : 0);
    }
}
