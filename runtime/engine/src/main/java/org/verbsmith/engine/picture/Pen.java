package org.verbsmith.engine.picture;

/** The round or square, solid or splattering stamp. */
final class Pen {
    private static final int SQUARE = 0x10;
    private static final int SPLATTER = 0x20;

    /** For each size, the width of each row of the round pen. */
    private static final String[] ROUND_ROWS = {
        "1", "222", "13331", "2244422", "135555531", "24446664442", "3555777775553", "246668888866642"
    };

    private static final String V3_SIZE_ONE_ROWS = "020";

    private final Ink ink;
    private final boolean v3;
    private int style;

    Pen(Ink ink, boolean v3) {
        this.ink = ink;
        this.v3 = v3;
    }

    void select(int style) {
        this.style = style;
    }

    boolean splatters() {
        return (style & SPLATTER) != 0;
    }

    void stamp(int x, int y, int seed) {
        int size = style & 7;
        // Sierra's right limit is one too generous, so a last column can land at the start of the next row.
        int left = Math.min(Math.max(2 * x - size, 0) / 2, Planes.WIDTH - size);
        int top = Math.min(Math.max(y - size, 0), Planes.HEIGHT - 1 - 2 * size);
        int noise = seed | 1;
        for (int row = 0; row <= 2 * size; row++) {
            int width = rowWidth(size, row);
            int start = (top + row) * Planes.WIDTH + left + (size + 1 - width) / 2;
            for (int index = start; index < start + width; index++) {
                noise = (noise & 1) == 0 ? noise >> 1 : (noise >> 1) ^ 0xB8;
                if (index < Planes.SIZE && (!splatters() || (noise & 3) == 2)) {
                    ink.plot(index);
                }
            }
        }
    }

    private int rowWidth(int size, int row) {
        if ((style & SQUARE) != 0) {
            return size + 1;
        }
        return (v3 && size == 1 ? V3_SIZE_ONE_ROWS : ROUND_ROWS[size]).charAt(row) - '0';
    }
}
