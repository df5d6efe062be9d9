package org.verbsmith.engine.pointing;

import java.util.Arrays;
import org.verbsmith.engine.picture.Pixels;
import org.verbsmith.engine.picture.Planes;
import org.verbsmith.engine.state.Flags;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.ScreenObject;

/**
 * Where ego can stand, and the way from everywhere to one goal. Each row is kept as its unbroken runs, of which a room
 * has a few hundred, so a search fits the handheld's memory and time.
 */
final class Floor {
    static final int UNREACHABLE = Character.MAX_VALUE;

    private static final int MOST_RUNS = 1024;
    private static final int NO_RUN = -1;
    private static final int WALL = 0;
    private static final int BLOCK = 1;
    private static final int SIGNAL = 2;
    private static final int WATER = 3;
    private static final int TOP_PRIORITY = 15;

    int goalX;
    int goalY;

    private final GameState state;
    private final int[] words;
    private final char[] firstRunOfRow = new char[Planes.HEIGHT + 1];
    private final byte[] rows = new byte[MOST_RUNS];
    private final byte[] lefts = new byte[MOST_RUNS];
    private final byte[] rights = new byte[MOST_RUNS];

    /** For each run, the x at which to leave it, and the steps from there to the goal. */
    private final byte[] exits = new byte[MOST_RUNS];

    private final char[] costs = new char[MOST_RUNS];
    private final char[] queue = new char[MOST_RUNS];
    private final boolean[] queued = new boolean[MOST_RUNS];
    private final boolean[] barred = new boolean[Planes.WIDTH];
    private int runCount;

    /** A bit for each priority that the last survey met. */
    private int met;

    Floor(GameState state, Planes planes) {
        this.state = state;
        this.words = planes.words();
    }

    /** The highest row that ego may stand on. */
    int topRow() {
        ScreenObject ego = state.ego();
        return Math.max(ego.height - 1, ego.ignoresHorizon ? 0 : state.terrain.horizon + 1);
    }

    /**
     * Takes the reachable place nearest to this one as the goal, and returns how far off that is, squared.
     *
     * @param wary whether to keep off signal lines and out of water, which in most games are cliffs and drowning
     */
    int plan(int x, int y, boolean wary) {
        ScreenObject ego = state.ego();
        survey(ego, wary);
        spreadFrom(ego.x, ego.y);
        int nearest = Integer.MAX_VALUE;
        for (int run = 0; run < runCount; run++) {
            int closestX = clamp(x, lefts[run] & 0xFF, rights[run] & 0xFF);
            int across = 2 * (closestX - x);
            int down = (rows[run] & 0xFF) - y;
            if (costs[run] != UNREACHABLE && across * across + down * down < nearest) {
                nearest = across * across + down * down;
                goalX = closestX;
                goalY = rows[run] & 0xFF;
            }
        }
        if (nearest != Integer.MAX_VALUE) {
            spreadFrom(goalX, goalY);
        }
        return nearest;
    }

    /** Whether the last plan came across anything that a wary one keeps away from. */
    boolean metDanger() {
        return (met & (1 << SIGNAL | 1 << WATER)) != 0;
    }

    /** Steps along one axis at a time from here to the goal. Some neighbour always has fewer, until the goal. */
    int cost(int x, int y) {
        int run = runAt(x, y);
        return run == NO_RUN || costs[run] == UNREACHABLE
                ? UNREACHABLE
                : costs[run] + Math.abs(x - (exits[run] & 0xFF));
    }

    private void survey(ScreenObject ego, boolean wary) {
        int stoppers = 1 << WALL | (ego.ignoresBlocks ? 0 : 1 << BLOCK) | (wary ? 1 << SIGNAL : 0);
        boolean floats = ego.fixedPriority && ego.priority == TOP_PRIORITY;
        boolean avoidsWater = wary && !floats && !state.flags.isSet(Flags.EGO_ON_WATER);
        int top = topRow();
        met = 0;
        runCount = 0;
        for (int y = 0; y < Planes.HEIGHT; y++) {
            firstRunOfRow[y] = (char) runCount;
            if (y >= top) {
                bar(ego, y);
                scanRow(y, ego.width, floats ? 0 : stoppers, avoidsWater ? ego.width : Planes.WIDTH + 1);
            }
        }
        firstRunOfRow[Planes.HEIGHT] = (char) runCount;
    }

    /** Marks the places on a row that other objects or the block rule out. */
    private void bar(ScreenObject ego, int y) {
        Arrays.fill(barred, false);
        if (state.terrain.hasBlock() && !ego.ignoresBlocks) {
            boolean inside = state.terrain.isInBlock(ego.x, ego.y);
            for (int x = 0; x < Planes.WIDTH; x++) {
                barred[x] = state.terrain.isInBlock(x, y) != inside;
            }
        }
        for (int number = 1; number < state.objectCount() && !ego.ignoresObjects; number++) {
            ScreenObject other = state.object(number);
            if (other.y == y && other.isOnStage() && !other.ignoresObjects) {
                int end = Math.min(other.x + other.width + 1, Planes.WIDTH);
                for (int x = Math.max(other.x - ego.width, 0); x < end; x++) {
                    barred[x] = true;
                }
            }
        }
    }

    private void scanRow(int y, int width, int stoppers, int tooMuchWater) {
        int priorities = 0;
        int free = 0;
        int wet = 0;
        boolean inRun = false;
        for (int end = 0; end < Planes.WIDTH && runCount < MOST_RUNS; end++) {
            int control = Pixels.get(words, y * Planes.WIDTH + end) >> 4;
            free = (stoppers >> control & 1) == 0 ? free + 1 : 0;
            priorities |= 1 << control;
            wet = control == WATER ? wet + 1 : 0;
            int x = end - width + 1;
            boolean stands = free >= width && wet < tooMuchWater && !barred[x];
            if (stands && !inRun) {
                rows[runCount] = (byte) y;
                lefts[runCount++] = (byte) x;
            }
            if (stands) {
                rights[runCount - 1] = (byte) x;
            }
            inRun = stands;
        }
        met |= priorities;
    }

    private void spreadFrom(int x, int y) {
        Arrays.fill(costs, 0, runCount, (char) UNREACHABLE);
        int start = runAt(x, y);
        if (start == NO_RUN) {
            return;
        }
        costs[start] = 0;
        exits[start] = (byte) x;
        queue[0] = (char) start;
        for (int head = 0, tail = 1; head != tail; head++) {
            int run = queue[head & (MOST_RUNS - 1)];
            queued[run] = false;
            int row = rows[run] & 0xFF;
            int end = firstRunOfRow[Math.min(row + 2, Planes.HEIGHT)];
            for (int other = firstRunOfRow[Math.max(row - 1, 0)]; other < end; other++) {
                if (rows[other] != rows[run] && improves(other, run) && !queued[other]) {
                    queued[other] = true;
                    queue[tail++ & (MOST_RUNS - 1)] = (char) other;
                }
            }
        }
    }

    /** Sends a run's way through a neighbouring one, if they touch and that is shorter. */
    private boolean improves(int run, int next) {
        int from = Math.max(lefts[run] & 0xFF, (lefts[next] & 0xFF) - 1);
        int to = Math.min(rights[run] & 0xFF, (rights[next] & 0xFF) + 1);
        int exit = clamp(exits[next] & 0xFF, from, to);
        int cost = costs[next] + 1 + Math.abs(exit - (exits[next] & 0xFF));
        if (from > to || cost >= costs[run]) {
            return false;
        }
        costs[run] = (char) cost;
        exits[run] = (byte) exit;
        return true;
    }

    private int runAt(int x, int y) {
        if (y >= 0 && y < Planes.HEIGHT) {
            for (int run = firstRunOfRow[y]; run < firstRunOfRow[y + 1]; run++) {
                if (x >= (lefts[run] & 0xFF) && x <= (rights[run] & 0xFF)) {
                    return run;
                }
            }
        }
        return NO_RUN;
    }

    private static int clamp(int value, int lowest, int highest) {
        return Math.max(lowest, Math.min(value, highest));
    }
}
