package org.verbsmith.core.play;

import org.verbsmith.engine.screen.MemoryDisplay;

/** The display on the JVM. */
final class Frame extends MemoryDisplay {
    int[] toArgb() {
        int[] argb = new int[WIDTH * HEIGHT];
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                argb[y * WIDTH + x] = 0xFF000000 | rgbAt(x, y);
            }
        }
        return argb;
    }
}
