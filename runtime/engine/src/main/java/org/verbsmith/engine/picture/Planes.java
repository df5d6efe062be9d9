package org.verbsmith.engine.picture;

import java.util.Arrays;

/** The visual and priority planes of a picture. They share a byte for each pixel, priority in the high half. */
public final class Planes {
    public static final int WIDTH = 160;
    public static final int HEIGHT = 168;
    public static final int SIZE = WIDTH * HEIGHT;

    public static final int BLANK_VISUAL = 15;
    public static final int BLANK_PRIORITY = 4;

    /** Priorities up to this one are control lines, which say nothing about depth. */
    public static final int LAST_CONTROL_LINE = 2;

    private final byte[] pixels = new byte[SIZE];

    /** Row by row, for bulk copies and tight loops. */
    public byte[] pixels() {
        return pixels;
    }

    public void clear(int visual) {
        Arrays.fill(pixels, (byte) (BLANK_PRIORITY << 4 | visual));
    }

    public int visual(int x, int y) {
        return pixels[y * WIDTH + x] & 0x0F;
    }

    public int priority(int x, int y) {
        return pixels[y * WIDTH + x] >> 4 & 0x0F;
    }

    public void set(int x, int y, int visual, int priority) {
        pixels[y * WIDTH + x] = (byte) (priority << 4 | visual);
    }

    /** The priority that a sprite competes with: under a control line, the first real one further down. */
    public int depth(int x, int y) {
        for (int row = y; row < HEIGHT; row++) {
            int priority = priority(x, row);
            if (priority > LAST_CONTROL_LINE) {
                return priority;
            }
        }
        return 0;
    }
}
