package org.verbsmith.engine.pack;

/**
 * An area of the picture, as a run of fields: its bits, and its left, top, right and bottom. There is a bit for each pixel
 * of the bounds, row after row, with the first in bit 0.
 */
public final class Mask {
    public static final int FIELDS = 5;

    private Mask() {}

    public static boolean covers(Pack pack, int mask, int x, int y) {
        int left = pack.field(mask, 1);
        int top = pack.field(mask, 2);
        int right = pack.field(mask, 3);
        if (x < left || x >= right || y < top || y >= pack.field(mask, 4)) {
            return false;
        }
        int bit = (y - top) * (right - left) + x - left;
        return (pack.memory().byteAt(pack.field(mask, 0) + (bit >> 3)) >> (bit & 7) & 1) != 0;
    }
}
