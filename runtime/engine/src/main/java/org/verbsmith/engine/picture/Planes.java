package org.verbsmith.engine.picture;

import org.jspecify.annotations.Nullable;
import org.verbsmith.engine.host.PackMemory;

/** The visual and priority planes of a picture. They share a byte for each pixel, priority in the high half. */
public final class Planes {
    public static final int WIDTH = 160;
    public static final int HEIGHT = 168;
    public static final int SIZE = WIDTH * HEIGHT;

    public static final int BLANK_VISUAL = 15;
    public static final int BLANK_PRIORITY = 4;

    /** Priorities up to this one are control lines, which say nothing about depth. */
    public static final int LAST_CONTROL_LINE = 2;

    public static final int WORDS_A_ROW = WIDTH / 4;

    private final int[] own = new int[SIZE / 4];

    /** A picture is read in place in the pack, where the host allows, until something is drawn on it. */
    private int[] words = own;

    private @Nullable PackMemory lender;
    private int lentAt;

    /** The pixels row by row, packed as {@link Pixels} describes, for tight loops. Good until the planes next change. */
    public int[] words() {
        return words;
    }

    public int[] writableWords() {
        if (lender != null) {
            lender.copy(lentAt, own);
            useOwn();
        }
        return own;
    }

    /** Takes the planes that lie at an address of a pack. */
    public void load(PackMemory pack, int address) {
        int[] inPlace = pack.intsInPlace(address);
        if (inPlace == null) {
            pack.copy(address, own);
        } else {
            words = inPlace;
            lender = pack;
            lentAt = address;
        }
    }

    /** A copy, with a byte for each pixel. */
    public byte[] toBytes() {
        byte[] pixels = new byte[SIZE];
        for (int index = 0; index < SIZE; index++) {
            pixels[index] = (byte) Pixels.get(words, index);
        }
        return pixels;
    }

    public void clear(int visual) {
        useOwn();
        Pixels.fill(own, 0, SIZE, BLANK_PRIORITY << 4 | visual);
    }

    public int visual(int x, int y) {
        return Pixels.get(words, y * WIDTH + x) & 0x0F;
    }

    public int priority(int x, int y) {
        return Pixels.get(words, y * WIDTH + x) >> 4;
    }

    public void set(int x, int y, int visual, int priority) {
        Pixels.set(writableWords(), y * WIDTH + x, priority << 4 | visual);
    }

    /** The priority that a sprite competes with: under a control line, the first real one further down. */
    public int depth(int x, int y) {
        int[] pixels = words;
        int shift = 8 * (x & 3) + 4;
        for (int word = y * WORDS_A_ROW + (x >> 2); word < SIZE / 4; word += WORDS_A_ROW) {
            int priority = pixels[word] >> shift & 0x0F;
            if (priority > LAST_CONTROL_LINE) {
                return priority;
            }
        }
        return 0;
    }

    private void useOwn() {
        words = own;
        lender = null;
    }
}
