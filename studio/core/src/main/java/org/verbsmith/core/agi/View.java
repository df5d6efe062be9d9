package org.verbsmith.core.agi;

import java.util.List;

/**
 * A sprite's animations.
 *
 * @param description what {@code show.obj} says; empty if nothing
 */
public record View(List<Loop> loops, String description) {
    /** One animation. */
    public record Loop(List<Cel> cels) {}

    /**
     * One frame as it is shown, with any mirroring already done.
     *
     * @param pixels row by row: a colour, or {@link #TRANSPARENT}
     */
    public record Cel(int width, int height, Bytes pixels) {
        public static final int TRANSPARENT = 16;
    }
}
