package org.verbsmith.core.art.view;

import java.util.function.IntBinaryOperator;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.agi.View.Cel;
import org.verbsmith.core.geometry.Box;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.engine.picture.Planes;

/** Makes and rearranges whole cels. */
public final class Cels {
    /** Which side of a cel's pixels stays in place when its width changes. The feet always stay on the floor. */
    public enum Anchor {
        LEFT,
        MIDDLE,
        RIGHT
    }

    private Cels() {}

    public static Cel blank(int width, int height) {
        return of(width, height, (x, y) -> Cel.TRANSPARENT);
    }

    public static Cel of(int width, int height, IntBinaryOperator colourAt) {
        byte[] pixels = new byte[width * height];
        for (int index = 0; index < pixels.length; index++) {
            pixels[index] = (byte) colourAt.applyAsInt(index % width, index / width);
        }
        return new Cel(width, height, Bytes.of(pixels));
    }

    public static Box bounds(Cel cel) {
        return new Box(0, 0, cel.width() - 1, cel.height() - 1);
    }

    /** A pixel's colour, which is transparent outside the cel. */
    public static int colourAt(Cel cel, int x, int y) {
        return x >= 0 && y >= 0 && x < cel.width() && y < cel.height() ? cel.pixel(x, y) : Cel.TRANSPARENT;
    }

    public static Cel upsideDown(Cel cel) {
        return of(cel.width(), cel.height(), (x, y) -> cel.pixel(x, cel.height() - 1 - y));
    }

    /** Moves all the pixels. Those that leave by one edge come back by the other, so that none is lost. */
    public static Cel shifted(Cel cel, int across, int down) {
        return of(
                cel.width(),
                cel.height(),
                (x, y) -> cel.pixel(Math.floorMod(x - across, cel.width()), Math.floorMod(y - down, cel.height())));
    }

    /** Adds or cuts off rows at the top, and columns at the sides. The pixels are not scaled. */
    public static Cel resized(Cel cel, int width, int height, Anchor anchor) {
        requireSize(width, height);
        int left = switch (anchor) {
            case LEFT -> 0;
            case MIDDLE -> (width - cel.width()) / 2;
            case RIGHT -> width - cel.width();
        };
        return of(width, height, (x, y) -> colourAt(cel, x - left, y - height + cel.height()));
    }

    public static Cel part(Cel cel, Box box) {
        return of(
                box.right() - box.left() + 1,
                box.bottom() - box.top() + 1,
                (x, y) -> colourAt(cel, box.left() + x, box.top() + y));
    }

    /** Lays a patch over a cel, which shows through where the patch is transparent. */
    public static Cel pasted(Cel cel, Cel patch, Point corner) {
        return of(cel.width(), cel.height(), (x, y) -> {
            int over = colourAt(patch, x - corner.x(), y - corner.y());
            return over == Cel.TRANSPARENT ? cel.pixel(x, y) : over;
        });
    }

    /** Throws an {@link InputException} for a cel that would be empty, or larger than the picture. */
    public static void requireSize(int width, int height) {
        if (width < 1 || height < 1 || width > Planes.WIDTH || height > Planes.HEIGHT) {
            throw new InputException("A cel must be from 1x1 to the picture's size, 160x168.");
        }
    }
}
