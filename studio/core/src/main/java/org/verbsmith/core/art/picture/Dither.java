package org.verbsmith.core.art.picture;

import java.util.List;
import java.util.Locale;

/** Which pixels of a shape get paint. Patterns are fixed to the picture, so neighbouring shapes join without a seam. */
public enum Dither {
    OFF,
    HALF,
    QUARTER,
    EIGHTH;

    static final List<Dither> ALL = List.of(values());

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    boolean paints(int x, int y) {
        return switch (this) {
            case OFF -> true;
            case HALF -> (x + y) % 2 == 0;
            case QUARTER -> y % 2 == 0 && (x + y / 2) % 2 == 0;
            case EIGHTH -> y % 2 == 0 && (x + y) % 4 == 0;
        };
    }
}
