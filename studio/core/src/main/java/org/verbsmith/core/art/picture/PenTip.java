package org.verbsmith.core.art.picture;

import java.util.List;

/** The pen that {@code stamp} marks with. Its size is from 0, a single pixel, to {@link #LARGEST}. */
public record PenTip(boolean square, int size, boolean splatter) {
    public static final int LARGEST = 7;

    private static final int SQUARE = 0x10;
    private static final int SPLATTER = 0x20;

    /** Reads the byte that follows AGI's command for choosing a pen. */
    public static PenTip of(int code) {
        return new PenTip((code & SQUARE) != 0, code & LARGEST, (code & SPLATTER) != 0);
    }

    public int code() {
        return (square ? SQUARE : 0) | size | (splatter ? SPLATTER : 0);
    }

    List<String> words() {
        String shape = square ? "square" : "round";
        return splatter ? List.of(shape, Integer.toString(size), "splatter") : List.of(shape, Integer.toString(size));
    }
}
