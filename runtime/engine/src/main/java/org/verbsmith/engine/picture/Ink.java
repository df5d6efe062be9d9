package org.verbsmith.engine.picture;

import java.util.Arrays;

/** The current drawing colours, and the plotting, lines and fills that use them. */
final class Ink {
    private static final int VISUAL_BITS = 0x0F;
    private static final int PRIORITY_BITS = 0xF0;

    private final int[] words;
    private int colours;
    private int enabledBits;
    private int[] seeds = new int[64];
    private int seedCount;

    Ink(Planes planes) {
        this.words = planes.writableWords();
    }

    void visualOn(int colour) {
        colours = (colours & PRIORITY_BITS) | colour;
        enabledBits |= VISUAL_BITS;
    }

    void visualOff() {
        enabledBits &= PRIORITY_BITS;
    }

    void priorityOn(int priority) {
        colours = (colours & VISUAL_BITS) | priority << 4;
        enabledBits |= PRIORITY_BITS;
    }

    void priorityOff() {
        enabledBits &= VISUAL_BITS;
    }

    void plot(int index) {
        int bits = enabledBits << (8 * (index & 3));
        words[index >> 2] = (words[index >> 2] & ~bits) | (colours * Pixels.EACH & bits);
    }

    /** Draws a line without its first pixel. Halves round away from the start, so the ends must never be swapped. */
    void line(int fromX, int fromY, int toX, int toY) {
        int width = Math.abs(toX - fromX);
        int height = Math.abs(toY - fromY);
        int length = Math.max(width, height);
        int errorX = length / 2;
        int errorY = length / 2;
        int index = fromY * Planes.WIDTH + fromX;
        for (int step = 0; step < length; step++) {
            errorX += width;
            if (errorX >= length) {
                errorX -= length;
                index += toX > fromX ? 1 : -1;
            }
            errorY += height;
            if (errorY >= length) {
                errorY -= length;
                index += toY > fromY ? Planes.WIDTH : -Planes.WIDTH;
            }
            plot(index);
        }
    }

    /** Flood-fills from a pixel. With both planes on, only the visual one bounds the fill. */
    void fill(int x, int y) {
        int bounding = (enabledBits & VISUAL_BITS) != 0 ? VISUAL_BITS : enabledBits;
        int open = (Planes.BLANK_PRIORITY << 4 | Planes.BLANK_VISUAL) & bounding;
        if ((colours & bounding) == open) {
            return;
        }
        push(y * Planes.WIDTH + x);
        while (seedCount > 0) {
            int seed = seeds[--seedCount];
            if ((Pixels.get(words, seed) & bounding) == open) {
                fillRun(seed, bounding, open);
            }
        }
    }

    private void fillRun(int seed, int bounding, int open) {
        int rowStart = seed - seed % Planes.WIDTH;
        int start = seed;
        while (start > rowStart && (Pixels.get(words, start - 1) & bounding) == open) {
            start--;
        }
        int end = start;
        while (end < rowStart + Planes.WIDTH && (Pixels.get(words, end) & bounding) == open) {
            plot(end++);
        }
        if (rowStart > 0) {
            seedRuns(start - Planes.WIDTH, end - Planes.WIDTH, bounding, open);
        }
        if (rowStart < Planes.SIZE - Planes.WIDTH) {
            seedRuns(start + Planes.WIDTH, end + Planes.WIDTH, bounding, open);
        }
    }

    private void seedRuns(int start, int end, int bounding, int open) {
        boolean inRun = false;
        for (int index = start; index < end; index++) {
            boolean isOpen = (Pixels.get(words, index) & bounding) == open;
            if (isOpen && !inRun) {
                push(index);
            }
            inRun = isOpen;
        }
    }

    private void push(int seed) {
        if (seedCount == seeds.length) {
            seeds = Arrays.copyOf(seeds, 2 * seedCount);
        }
        seeds[seedCount++] = seed;
    }
}
