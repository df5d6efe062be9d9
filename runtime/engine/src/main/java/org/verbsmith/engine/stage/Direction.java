package org.verbsmith.engine.stage;

/** Directions run from 1, up, clockwise to 8; 0 is standing still, as is any number above 8. */
public final class Direction {
    public static final int NONE = 0;

    private static final int[] BY_SIGNS = {8, 1, 2, 7, 0, 3, 6, 5, 4};

    private Direction() {}

    /** Returns the direction of a step whose components are each -1, 0 or 1. */
    public static int of(int signX, int signY) {
        return BY_SIGNS[3 * (signY + 1) + signX + 1];
    }

    public static int stepX(int direction) {
        return switch (direction) {
            case 2, 3, 4 -> 1;
            case 6, 7, 8 -> -1;
            default -> 0;
        };
    }

    public static int stepY(int direction) {
        return switch (direction) {
            case 4, 5, 6 -> 1;
            case 8, 1, 2 -> -1;
            default -> 0;
        };
    }

    /** The direction towards an offset, or {@link #NONE} if it is within the tolerance on both axes. */
    static int heading(int distanceX, int distanceY, int tolerance) {
        return of(sign(distanceX, tolerance), sign(distanceY, tolerance));
    }

    private static int sign(int distance, int tolerance) {
        if (distance <= -tolerance) {
            return -1;
        }
        return distance >= tolerance ? 1 : 0;
    }
}
