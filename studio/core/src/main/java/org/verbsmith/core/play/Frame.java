package org.verbsmith.core.play;

import java.util.Arrays;
import org.verbsmith.engine.host.Display;

/** The display, as pixels in memory. */
final class Frame implements Display {
    private final byte[] indices = new byte[WIDTH * HEIGHT];
    private final int[] colours = new int[256];
    private int offset;

    @Override
    public void show(byte[] frame, int left, int top, int width, int height) {
        for (int start = top * WIDTH + left; start < (top + height) * WIDTH; start += WIDTH) {
            System.arraycopy(frame, start, indices, start, width);
        }
    }

    @Override
    public void setColour(int index, int rgb) {
        colours[index] = 0xFF000000 | rgb;
    }

    @Override
    public void jolt(int pixels) {
        offset = pixels;
    }

    int[] toArgb() {
        int[] argb = new int[WIDTH * HEIGHT];
        if (offset > 0) {
            Arrays.fill(argb, colours[0]);
        }
        for (int y = offset; y < HEIGHT; y++) {
            for (int x = offset; x < WIDTH; x++) {
                argb[y * WIDTH + x] = colours[indices[(y - offset) * WIDTH + x - offset] & 0xFF];
            }
        }
        return argb;
    }
}
