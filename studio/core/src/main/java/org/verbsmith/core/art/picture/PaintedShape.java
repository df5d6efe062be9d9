package org.verbsmith.core.art.picture;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.engine.picture.Planes;

/** A set of pixels to paint over whatever is there, which AGI's own fill can't do. */
final class PaintedShape {
    private final BitSet pixels = new BitSet(Planes.SIZE);

    private PaintedShape() {}

    static PaintedShape box(List<Point> corners) {
        Point first = corners.get(0);
        Point second = corners.get(1);
        return polygon(List.of(first, new Point(second.x(), first.y()), second, new Point(first.x(), second.y())));
    }

    static PaintedShape oval(List<Point> corners) {
        Point first = corners.get(0);
        Point second = corners.get(1);
        double width = Math.abs(second.x() - first.x()) + 1;
        double height = Math.abs(second.y() - first.y()) + 1;
        PaintedShape shape = box(corners);
        for (Point point : shape.points()) {
            double across = (2 * point.x() - first.x() - second.x()) / width;
            double down = (2 * point.y() - first.y() - second.y()) / height;
            if (across * across + down * down > 1) {
                shape.remove(point.x(), point.y());
            }
        }
        return shape;
    }

    /** Returns a filled polygon, with its outline as {@code line} would draw it. */
    static PaintedShape polygon(List<Point> corners) {
        List<Point> ring = new ArrayList<>(corners);
        ring.add(corners.get(0));
        PaintedShape shape = new PaintedShape();
        for (int edge = 1; edge < ring.size(); edge++) {
            shape.addLine(ring.get(edge - 1), ring.get(edge));
        }
        for (int y = 0; y < Planes.HEIGHT; y++) {
            List<Double> crossings = crossings(ring, y);
            for (int entry = 0; entry < crossings.size(); entry += 2) {
                int left = (int) Math.ceil(crossings.get(entry));
                int right = (int) Math.floor(crossings.get(entry + 1));
                shape.pixels.set(y * Planes.WIDTH + left, y * Planes.WIDTH + right + 1);
            }
        }
        return shape;
    }

    private static List<Double> crossings(List<Point> ring, int y) {
        List<Double> crossings = new ArrayList<>();
        for (int edge = 1; edge < ring.size(); edge++) {
            Point from = ring.get(edge - 1);
            Point to = ring.get(edge);
            if ((from.y() <= y) != (to.y() <= y)) {
                crossings.add(from.x() + (double) (y - from.y()) * (to.x() - from.x()) / (to.y() - from.y()));
            }
        }
        Collections.sort(crossings);
        return crossings;
    }

    private void addLine(Point from, Point to) {
        between(from, to).forEach(point -> pixels.set(point.index()));
    }

    /** The pixels of a straight line, with both its ends. */
    static List<Point> between(Point from, Point to) {
        int length = Math.max(1, Math.max(Math.abs(to.x() - from.x()), Math.abs(to.y() - from.y())));
        List<Point> points = new ArrayList<>();
        for (int step = 0; step <= length; step++) {
            points.add(new Point(along(from.x(), to.x(), step, length), along(from.y(), to.y(), step, length)));
        }
        return points;
    }

    private static int along(int from, int to, int step, int length) {
        return from + Integer.signum(to - from) * ((step * Math.abs(to - from) + length / 2) / length);
    }

    /** The shape's pixels, row by row. */
    List<Point> points() {
        return pixels.stream()
                .mapToObj(index -> new Point(index % Planes.WIDTH, index / Planes.WIDTH))
                .toList();
    }

    boolean has(int x, int y) {
        return x >= 0 && x < Planes.WIDTH && pixels.get(y * Planes.WIDTH + x);
    }

    void remove(int x, int y) {
        pixels.clear(y * Planes.WIDTH + x);
    }
}
