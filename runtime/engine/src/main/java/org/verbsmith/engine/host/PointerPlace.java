package org.verbsmith.engine.host;

/**
 * Where the pointer is, and for how many steps the D-pad has been moving it, as the three low bytes of an int. A host can
 * work out from this where it goes next, without the engine.
 */
public final class PointerPlace {
    private static final int SLOW_STEPS = 8;
    private static final int MEDIUM_STEPS = 24;

    /** The pointer hangs right and down from its place, so at those edges it is drawn further in, to stay in sight. */
    private static final int LEAST_SHOWN = 5;

    private PointerPlace() {}

    /** The place after one step with these buttons down: a pixel further at first, and more the longer it moves. */
    public static int after(int place, int buttons) {
        int across = (Button.RIGHT.isIn(buttons) ? 1 : 0) - (Button.LEFT.isIn(buttons) ? 1 : 0);
        int down = (Button.DOWN.isIn(buttons) ? 1 : 0) - (Button.UP.isIn(buttons) ? 1 : 0);
        int steps = across == 0 && down == 0 ? 0 : Math.min(steps(place) + 1, MEDIUM_STEPS);
        int speed = steps < SLOW_STEPS ? 1 : steps < MEDIUM_STEPS ? 2 : 3;
        return of(x(place) + across * speed, y(place) + down * speed, steps);
    }

    /** Keeps the place on the screen. */
    public static int of(int x, int y, int steps) {
        return Math.max(0, Math.min(x, Display.WIDTH - 1))
                | Math.max(0, Math.min(y, Display.HEIGHT - 1)) << 8
                | steps << 16;
    }

    public static int x(int place) {
        return place & 0xFF;
    }

    public static int y(int place) {
        return place >> 8 & 0xFF;
    }

    public static int drawnX(int place) {
        return Math.min(x(place), Display.WIDTH - LEAST_SHOWN);
    }

    public static int drawnY(int place) {
        return Math.min(y(place), Display.HEIGHT - LEAST_SHOWN);
    }

    public static int steps(int place) {
        return place >> 16;
    }
}
