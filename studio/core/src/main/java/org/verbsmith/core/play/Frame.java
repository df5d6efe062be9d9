package org.verbsmith.core.play;

import java.util.Arrays;
import org.verbsmith.engine.host.Display;
import org.verbsmith.engine.picture.Pixels;

/** The display, as pixels in memory. */
final class Frame implements Display {
    private final int[] words = new int[WORDS_A_LINE * HEIGHT];
    private final int[] colours = new int[256];
    private int offset;

    @Override
    public int[] frame() {
        return words;
    }

    @Override
    public void show(int left, int top, int width, int height) {}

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
                argb[y * WIDTH + x] = colours[Pixels.get(words, (y - offset) * WIDTH + x - offset)];
            }
        }
        return argb;
    }
}
