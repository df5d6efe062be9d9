package org.verbsmith.engine.pointing;

import org.jspecify.annotations.Nullable;
import org.verbsmith.engine.input.InputDevices;
import org.verbsmith.engine.input.Steering;
import org.verbsmith.engine.parser.Sentence;
import org.verbsmith.engine.picture.Planes;
import org.verbsmith.engine.stage.Direction;
import org.verbsmith.engine.stage.Route;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.ScreenObject;

/** Walks ego to a place by giving it directions, as a player at the arrow keys would, so all the game's rules hold. */
final class Walker implements Steering.Pilot {

    private static final int MOST_PLANS = 6;
    private static final int EDGE_MARGIN = 3;
    private static final int STEPS_AT_EDGE = 3;

    /** How far from the floor, or from ego's feet, a click still counts as on it. */
    private static final int NEAR = 8;

    private final GameState state;
    private final InputDevices devices;
    private final Route route;
    private @Nullable Sentence onArrival;
    private int wantedX;
    private int wantedY;
    private int plansLeft;
    private int wayOut;
    private int lastX;
    private int lastY;
    private int cyclesStill;
    private boolean atEdge;

    Walker(GameState state, InputDevices devices, Route route) {
        this.state = state;
        this.devices = devices;
        this.route = route;
    }

    boolean canWalk() {
        return state.isSteered() && state.ego().isOnStage();
    }

    /** Walks the middle of ego's feet to a pixel. At an edge of the picture or the horizon, ego walks on and out. */
    void walkTo(int x, int y) {
        if (canWalk()) {
            start(x - state.ego().width / 2, y, null);
            wayOut = wayOut(x, y);
        }
    }

    /** Whether ego can walk to a pixel or nearly, and isn't there already. Any walk is called off. */
    boolean isFloorAhead(int x, int y) {
        ScreenObject ego = state.ego();
        if (!canWalk() || isNear(ego.centreX(), ego.y, x, y)) {
            return false;
        }
        devices.steering.stop();
        wantedX = x - ego.width / 2;
        wantedY = y;
        plan();
        return isNear(route.goalX() + ego.width / 2, route.goalY(), x, y);
    }

    private static boolean isNear(int x, int y, int otherX, int otherY) {
        return Math.abs(x - otherX) <= NEAR && Math.abs(y - otherY) <= NEAR;
    }

    /** Walks ego as near to the spot as it can get, then gives the game the sentence, if there is one. */
    void walkToSpot(int x, int y, @Nullable Sentence sentence) {
        if (canWalk()) {
            start(x, y, sentence);
        } else if (sentence != null) {
            devices.inbox.postSentence(sentence);
        }
    }

    @Override
    public int steer() {
        ScreenObject ego = state.ego();
        if (!canWalk()) {
            return DONE;
        }
        cyclesStill = ego.x == lastX && ego.y == lastY ? cyclesStill + 1 : 0;
        lastX = ego.x;
        lastY = ego.y;
        boolean stuck = cyclesStill > STEPS_AT_EDGE * Math.max(ego.stepTime, 1);
        if (stuck && (atEdge || plansLeft == 0)) {
            return arrive();
        }
        if (stuck || (!atEdge && route.hasLost(ego) && plansLeft > 0)) {
            plan();
        }
        int direction = atEdge ? Direction.NONE : route.directionFor(ego);
        atEdge = direction == Direction.NONE && wayOut != Direction.NONE;
        return atEdge ? wayOut : direction == Direction.NONE ? arrive() : direction;
    }

    private void start(int x, int y, @Nullable Sentence sentence) {
        wantedX = x;
        wantedY = y;
        onArrival = sentence;
        plansLeft = MOST_PLANS;
        wayOut = Direction.NONE;
        atEdge = false;
        plan();
        devices.steering.handTo(this);
    }

    private void plan() {
        plansLeft--;
        cyclesStill = 0;
        route.plan(state.ego(), wantedX, wantedY);
    }

    private int wayOut(int x, int y) {
        ScreenObject ego = state.ego();
        if (x < ego.width / 2 + EDGE_MARGIN && route.goalX() <= EDGE_MARGIN) {
            return Direction.of(-1, 0);
        }
        if (x >= Planes.WIDTH - ego.width / 2 - EDGE_MARGIN
                && route.goalX() + ego.width >= Planes.WIDTH - EDGE_MARGIN - 1) {
            return Direction.of(1, 0);
        }
        if (y >= Planes.HEIGHT - EDGE_MARGIN && route.goalY() >= Planes.HEIGHT - EDGE_MARGIN) {
            return Direction.of(0, 1);
        }
        return y <= route.topRow(ego) && route.goalY() == route.topRow(ego) ? Direction.of(0, -1) : Direction.NONE;
    }

    private int arrive() {
        if (onArrival != null) {
            devices.inbox.postSentence(onArrival);
        }
        return DONE;
    }
}
