package org.verbsmith.core.starter;

import java.util.List;
import java.util.Locale;

/** A side of the picture, in the order of AGI's edge codes. */
public enum Edge {
    TOP,
    RIGHT,
    BOTTOM,
    LEFT;

    public Edge opposite() {
        return switch (this) {
            case TOP -> BOTTOM;
            case RIGHT -> LEFT;
            case BOTTOM -> TOP;
            case LEFT -> RIGHT;
        };
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    int code() {
        return List.of(values()).indexOf(this) + 1;
    }
}
