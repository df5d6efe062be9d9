package org.verbsmith.engine.stage;

import java.util.Arrays;
import org.verbsmith.engine.picture.Pixels;
import org.verbsmith.engine.picture.Planes;

/**
 * Where an object can stand, and the way from everywhere to one place. Each row is kept as its unbroken runs, of which
 * a room has a few hundred, so a search fits the handheld's memory and time.
 */
public final class FloorMap {
    public static final int UNREACHABLE = Character.MAX_VALUE;

    // What can keep an object off a place: a bit for each control value.
    public static final int WALLS = 1;
    public static final int GATES = 1 << 1;
    public static final int SIGNALS = 1 << 2;
    /** Unlike the others, water counts only where all of the object's baseline is in it. */
    public static final int WATER = 1 << 3;

    /** What stands in the way, besides the picture. */
    public interface Obstacles {
        /** Sets {@code barred} for each x of a row at which the object may not stand. */
        void mark(int row, boolean[] barred);
    }

    private static final int NO_RUN = -1;
    private static final int TOP_BITS = Pixels.EACH << 7;

    /** The x of the place that {@link #findNearest} found. */
    public int nearestX;

    public int nearestY;

    private final Planes planes;
    private final int mostRuns;
    private final char[] firstRunOfRow = new char[Planes.HEIGHT + 1];
    private final byte[] rows;
    private final byte[] lefts;
    private final byte[] rights;
    /** For each run, the x at which to leave it; and in {@link #costs}, the steps from there to the goal. */
    private final byte[] exits;

    private final char[] costs;
    private final char[] queue;
    private final boolean[] queued;
    private final boolean[] barred = new boolean[Planes.WIDTH];
    private int runCount;
    private int controlsFound;

    /** {@code mostRuns} must be a power of two. If a picture has more runs, its lowest rows are left out. */
    public FloorMap(Planes planes, int mostRuns) {
        this.planes = planes;
        this.mostRuns = mostRuns;
        rows = new byte[mostRuns];
        lefts = new byte[mostRuns];
        rights = new byte[mostRuns];
        exits = new byte[mostRuns];
        costs = new char[mostRuns];
        queue = new char[mostRuns];
        queued = new boolean[mostRuns];
    }

    /** Finds the places, from the top row down, where an object of this width is clear of what it avoids. */
    public void survey(int topRow, int width, int avoided, Obstacles obstacles) {
        controlsFound = 0;
        runCount = 0;
        for (int y = 0; y < Planes.HEIGHT; y++) {
            firstRunOfRow[y] = (char) runCount;
            if (y >= topRow) {
                obstacles.mark(y, barred);
                scanRow(y, width, avoided & ~WATER, (avoided & WATER) != 0 ? width : Planes.WIDTH + 1);
            }
        }
        firstRunOfRow[Planes.HEIGHT] = (char) runCount;
    }

    /** Whether the surveyed rows have any of these control values. */
    public boolean has(int controls) {
        return (controlsFound & controls) != 0;
    }

    public boolean canStand(int x, int y) {
        return runAt(x, y) != NO_RUN;
    }

    /** Makes a place the goal that {@link #cost} counts to. */
    public void spreadFrom(int x, int y) {
        Arrays.fill(costs, 0, runCount, (char) UNREACHABLE);
        int start = runAt(x, y);
        if (start == NO_RUN) {
            return;
        }
        costs[start] = 0;
        exits[start] = (byte) x;
        queue[0] = (char) start;
        for (int head = 0, tail = 1; head != tail; head++) {
            int run = queue[head & (mostRuns - 1)];
            queued[run] = false;
            int row = rows[run] & 0xFF;
            int end = firstRunOfRow[Math.min(row + 2, Planes.HEIGHT)];
            for (int other = firstRunOfRow[Math.max(row - 1, 0)]; other < end; other++) {
                if (rows[other] != rows[run] && improves(other, run) && !queued[other]) {
                    queued[other] = true;
                    queue[tail++ & (mostRuns - 1)] = (char) other;
                }
            }
        }
    }

    /** The number of single-axis steps from here to the goal. Short of the goal, some neighbour always has fewer. */
    public int cost(int x, int y) {
        int run = runAt(x, y);
        return run == NO_RUN || costs[run] == UNREACHABLE
                ? UNREACHABLE
                : costs[run] + Math.abs(x - (exits[run] & 0xFF));
    }

    /**
     * Finds the place nearest to this one that is joined to the goal, and returns how far off that is, squared; or
     * {@link Integer#MAX_VALUE} if there is none.
     */
    public int findNearest(int x, int y) {
        int nearest = Integer.MAX_VALUE;
        for (int run = 0; run < runCount; run++) {
            int closestX = clamp(x, lefts[run] & 0xFF, rights[run] & 0xFF);
            int across = 2 * (closestX - x);
            int down = (rows[run] & 0xFF) - y;
            if (costs[run] != UNREACHABLE && across * across + down * down < nearest) {
                nearest = across * across + down * down;
                nearestX = closestX;
                nearestY = rows[run] & 0xFF;
            }
        }
        return nearest;
    }

    private void scanRow(int y, int width, int stoppers, int tooMuchWater) {
        int[] words = planes.words();
        int priorities = 0;
        int free = 0;
        int wet = 0;
        boolean inRun = false;
        for (int end = 0; end < Planes.WIDTH && runCount < mostRuns; end++) {
            if (inRun
                    && (end & 3) == 0
                    && isPlain(words[(y * Planes.WIDTH + end) >> 2])
                    && !isAnyBarred(end - width + 1)) {
                // Most of a floor is like this, so it is taken four pixels at a time.
                end += 3;
                free += 4;
                wet = 0;
                rights[runCount - 1] = (byte) (end - width + 1);
                continue;
            }
            int control = 1 << (Pixels.get(words, y * Planes.WIDTH + end) >> 4);
            free = (stoppers & control) == 0 ? free + 1 : 0;
            priorities |= control;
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
        controlsFound |= priorities;
    }

    /** Whether none of four pixels has a control value: each has one of its top two bits. */
    private static boolean isPlain(int word) {
        return ((word | word << 1) & TOP_BITS) == TOP_BITS;
    }

    private boolean isAnyBarred(int x) {
        return barred[x] || barred[x + 1] || barred[x + 2] || barred[x + 3];
    }

    /** Routes a run through a neighbouring one if they touch and that is shorter. Returns whether it did. */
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
