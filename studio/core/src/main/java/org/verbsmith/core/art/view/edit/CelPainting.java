package org.verbsmith.core.art.view.edit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.agi.View.Cel;
import org.verbsmith.core.art.view.Cels;
import org.verbsmith.core.geometry.Box;
import org.verbsmith.core.geometry.Point;

/** What the drawing tools do to a cel. Points may lie outside it, and the colour may be {@link Cel#TRANSPARENT}. */
public final class CelPainting {
    private CelPainting() {}

    public static Cel line(Cel cel, Point from, Point to, int colour) {
        byte[] pixels = cel.pixels().toArray();
        int steps = Math.max(1, Math.max(Math.abs(to.x() - from.x()), Math.abs(to.y() - from.y())));
        for (int step = 0; step <= steps; step++) {
            Point point = from.plus(
                    Math.round((float) (to.x() - from.x()) * step / steps),
                    Math.round((float) (to.y() - from.y()) * step / steps));
            if (Cels.bounds(cel).contains(point)) {
                pixels[point.y() * cel.width() + point.x()] = (byte) colour;
            }
        }
        return new Cel(cel.width(), cel.height(), Bytes.of(pixels));
    }

    public static Cel rectangle(Cel cel, Box box, int colour) {
        Box inside = new Box(box.left() + 1, box.top() + 1, box.right() - 1, box.bottom() - 1);
        return painted(cel, point -> box.contains(point) && !inside.contains(point), colour);
    }

    public static Cel filledRectangle(Cel cel, Box box, int colour) {
        return painted(cel, box::contains, colour);
    }

    /** Paints the pixels of one colour that join a point by their sides. */
    public static Cel fill(Cel cel, Point start, int colour) {
        int old = Cels.colourAt(cel, start.x(), start.y());
        byte[] pixels = cel.pixels().toArray();
        Deque<Point> waiting = new ArrayDeque<>(List.of(start));
        while (old != colour && !waiting.isEmpty()) {
            Point next = waiting.pop();
            int index = next.y() * cel.width() + next.x();
            if (Cels.bounds(cel).contains(next) && pixels[index] == old) {
                pixels[index] = (byte) colour;
                waiting.addAll(List.of(next.plus(-1, 0), next.plus(1, 0), next.plus(0, -1), next.plus(0, 1)));
            }
        }
        return new Cel(cel.width(), cel.height(), Bytes.of(pixels));
    }

    private static Cel painted(Cel cel, Predicate<Point> covers, int colour) {
        return Cels.of(cel.width(), cel.height(), (x, y) -> covers.test(new Point(x, y)) ? colour : cel.pixel(x, y));
    }
}
