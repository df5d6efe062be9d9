package org.verbsmith.core.agi;

import java.util.List;
import java.util.Optional;

/**
 * A sprite's animations.
 *
 * @param description what {@code show.obj} says; empty if nothing
 */
public record View(List<Loop> loops, String description) {
    /** The most pixels in a view: far more than 64 KB of real art unpacks to, but a bound on damaged data. */
    public static final int PIXEL_LIMIT = 1 << 20;

    public Optional<Cel> firstCel() {
        return loops.stream().flatMap(loop -> loop.cels().stream()).findFirst();
    }

    /** One animation. */
    public record Loop(List<Cel> cels) {
        public Loop mirrored() {
            return new Loop(cels.stream().map(Cel::mirrored).toList());
        }
    }

    /**
     * One frame as it is shown, with any mirroring already done.
     *
     * @param pixels row by row: a colour, or {@link #TRANSPARENT}
     */
    public record Cel(int width, int height, Bytes pixels) {
        public static final int TRANSPARENT = 16;

        public int pixel(int x, int y) {
            return pixels.get(y * width + x);
        }

        public Cel mirrored() {
            byte[] flipped = new byte[width * height];
            for (int index = 0; index < flipped.length; index++) {
                flipped[index] = (byte) pixel(width - 1 - index % width, index / width);
            }
            return new Cel(width, height, Bytes.of(flipped));
        }
    }
}
