package org.verbsmith.engine.picture;

/** The sixteen colours of AGI. */
public final class Ega {
    public static final int BLACK = 0;
    public static final int BLUE = 1;
    public static final int CYAN = 3;
    public static final int RED = 4;
    public static final int LIGHT_GREY = 7;
    public static final int DARK_GREY = 8;
    public static final int LIGHT_BLUE = 9;
    public static final int LIGHT_CYAN = 11;
    public static final int YELLOW = 14;
    public static final int WHITE = 15;

    public static final int COUNT = 16;

    private static final int[] RGB = {
        0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAA5500, 0xAAAAAA,
        0x555555, 0x5555FF, 0x55FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF
    };

    private Ega() {}

    /** The colour halfway between two. */
    public static int average(int firstRgb, int secondRgb) {
        return (firstRgb & secondRgb) + (((firstRgb ^ secondRgb) & 0xFEFEFE) >> 1);
    }

    public static int rgb(int colour) {
        return RGB[colour];
    }
}
