package org.verbsmith.engine.screen;

import org.verbsmith.engine.host.Display;
import org.verbsmith.engine.host.PackMemory;
import org.verbsmith.engine.pack.Header;
import org.verbsmith.engine.pack.ResourceRecords.ImageFields;
import org.verbsmith.engine.picture.Pixels;

/**
 * The frame, and ways to draw within one rectangle of it. A pixel names two of AGI's sixteen colours, and shows their
 * blend.
 */
public final class Canvas {
    public static final int GLYPH_WIDTH = 6;
    public static final int LINE_HEIGHT = 8;

    /** The transparent pixel of an image. Every blend has two codes, so this one can be spared. */
    public static final int TRANSPARENT = 0x10;

    private static final int COMPACT_HEIGHT = 6;
    private static final int FIRST_BOX_GLYPH = 176;
    private static final int LAST_BOX_GLYPH = 223;

    int[] frame = new int[0];
    int left;
    int top;
    int right;
    int bottom;

    private final PackMemory pack;

    Canvas(PackMemory pack) {
        this.pack = pack;
    }

    public static int solid(int colour) {
        return blend(colour, colour);
    }

    public static int blend(int first, int second) {
        return first << 4 | second;
    }

    void clip(int newLeft, int newTop, int newRight, int newBottom) {
        left = newLeft;
        top = newTop;
        right = newRight;
        bottom = newBottom;
    }

    public boolean touches(int x, int y, int width, int height) {
        return x < right && x + width > left && y < bottom && y + height > top;
    }

    public void fill(int x, int y, int width, int height, int pixel) {
        int from = Math.max(x, left);
        int to = Math.min(x + width, right);
        int end = Math.min(y + height, bottom);
        for (int line = Math.max(y, top); line < end && from < to; line++) {
            Pixels.fill(frame, line * Display.WIDTH + from, line * Display.WIDTH + to, pixel);
        }
    }

    public void outline(int x, int y, int width, int height, int pixel) {
        fill(x, y, width, 1, pixel);
        fill(x, y + height - 1, width, 1, pixel);
        fill(x, y, 1, height, pixel);
        fill(x + width - 1, y, 1, height, pixel);
    }

    /** Draws an image of the pack, whose pixels are already in the frame's format. */
    public void image(int image, int x, int y) {
        int width = imageField(image, ImageFields.WIDTH);
        int end = Math.min(y + imageField(image, ImageFields.HEIGHT), bottom);
        for (int line = Math.max(y, top); line < end; line++) {
            int source = imageField(image, ImageFields.PIXELS) + (line - y) * width - x;
            for (int column = Math.max(x, left); column < Math.min(x + width, right); column++) {
                int pixel = pack.byteAt(source + column);
                if (pixel != TRANSPARENT) {
                    Pixels.set(frame, line * Display.WIDTH + column, pixel);
                }
            }
        }
    }

    /** Writes in the regular font over what is there, and returns the x after the text. */
    public int text(String text, int x, int y, int pixel) {
        return write(text, x, y, pixel, pack.intAt(Header.REGULAR_FONT), LINE_HEIGHT);
    }

    /** Writes in the compact font over what is there, and returns the x after the text. */
    public int smallText(String text, int x, int y, int pixel) {
        return write(text, x, y, pixel, pack.intAt(Header.COMPACT_FONT), COMPACT_HEIGHT);
    }

    /** Draws one glyph of the regular font. */
    public void glyph(int character, int x, int y, int pixel) {
        glyph(pack.intAt(Header.REGULAR_FONT) + character * LINE_HEIGHT, LINE_HEIGHT, x, y, pixel);
    }

    /** Draws a compact glyph in a cell of any height, stretching those that must meet their neighbours. */
    void cellGlyph(int character, int x, int y, int height, int pixel) {
        int glyph = pack.intAt(Header.COMPACT_FONT) + character * COMPACT_HEIGHT;
        int margin = (height - COMPACT_HEIGHT + 1) >> 1;
        glyph(glyph, COMPACT_HEIGHT, x, y + margin, pixel);
        if (character >= FIRST_BOX_GLYPH && character <= LAST_BOX_GLYPH) {
            glyph(glyph, margin, x, y, pixel);
            int below = height - margin - COMPACT_HEIGHT;
            glyph(glyph + COMPACT_HEIGHT - below, below, x, y + height - below, pixel);
        }
    }

    private int imageField(int image, int field) {
        return pack.intAt(image + Integer.BYTES * field);
    }

    private int write(String text, int x, int y, int pixel, int font, int height) {
        int length = text.length();
        if (touches(x, y, length * GLYPH_WIDTH, height)) {
            for (int index = 0; index < length; index++) {
                int character = text.charAt(index) & 0xFF;
                if (character != ' ') {
                    glyph(font + character * height, height, x + index * GLYPH_WIDTH, y, pixel);
                }
            }
        }
        return x + length * GLYPH_WIDTH;
    }

    /** Draws a glyph, which is a byte for each line, with the leftmost pixel in bit 0. */
    private void glyph(int address, int height, int x, int y, int pixel) {
        if (x >= right || x + GLYPH_WIDTH <= left) {
            return;
        }
        int visible = (1 << Math.min(right - x, GLYPH_WIDTH)) - (1 << Math.max(left - x, 0));
        int end = Math.min(y + height, bottom);
        int[] words = frame;
        int ink = pixel * Pixels.EACH;
        for (int line = Math.max(y, top); line < end; line++) {
            int index = line * Display.WORDS_A_LINE + (x >> 2);
            for (int bits = (pack.byteAt(address + line - y) & visible) << (x & 3); bits != 0; bits >>= 4, index++) {
                if ((bits & 15) != 0) {
                    int mask = Pixels.maskOfBits(bits & 15);
                    words[index] = (words[index] & ~mask) | (ink & mask);
                }
            }
        }
    }
}
