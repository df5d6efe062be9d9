package org.verbsmith.core.art.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.verbsmith.core.art.picture.PictureCommand.Kind;
import org.verbsmith.core.geometry.Box;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.engine.opcode.AgiVersion;
import org.verbsmith.engine.picture.Planes;

/** Makes the commands for what an author draws with the pointer. */
public final class ShapeMaker {
    private ShapeMaker() {}

    /** A line through the points, without those that lie on a straight stretch. */
    public static PictureCommand line(List<Point> points) {
        List<Point> kept = new ArrayList<>();
        for (Point point : points) {
            int last = kept.size() - 1;
            if (last >= 1 && continues(kept.get(last - 1), kept.get(last), point)) {
                kept.set(last, point);
            } else if (last < 0 || !kept.get(last).equals(point)) {
                kept.add(point);
            }
        }
        return PictureCommand.shape(Kind.LINE, kept);
    }

    /** A line whose every leg is level or upright, each ending as near to the next point as it can. */
    public static PictureCommand steps(List<Point> points) {
        List<Point> corners = new ArrayList<>(points.subList(0, 1));
        for (Point point : points.subList(1, points.size())) {
            Point from = corners.get(corners.size() - 1);
            boolean level = 2 * Math.abs(point.x() - from.x()) >= Math.abs(point.y() - from.y());
            corners.add(level ? new Point(point.x(), from.y()) : new Point(from.x(), point.y()));
        }
        return line(corners);
    }

    public static PictureCommand rectangle(Point first, Point second, boolean solid) {
        return solid
                ? PictureCommand.shape(Kind.BOX, List.of(first, second))
                : polygon(
                        List.of(first, new Point(second.x(), first.y()), second, new Point(first.x(), second.y())),
                        false);
    }

    public static PictureCommand polygon(List<Point> corners, boolean solid) {
        List<Point> open = line(corners).points();
        return solid && open.size() >= 3
                ? PictureCommand.shape(Kind.AREA, open)
                : line(Stream.concat(open.stream(), Stream.of(open.get(0))).toList());
    }

    public static PictureCommand ellipse(Point first, Point second, boolean solid) {
        if (solid) {
            return PictureCommand.shape(Kind.OVAL, List.of(first, second));
        }
        List<Point> ring = rightOfEllipse(Box.around(List.of(first, second)));
        for (int index = ring.size() - 1; index >= 0; index--) {
            ring.add(new Point(
                    first.x() + second.x() - ring.get(index).x(),
                    ring.get(index).y()));
        }
        return polygon(ring, false);
    }

    /** Stamps along a path, as closely as a stroke of this pen needs. */
    public static PictureCommand stroke(List<Point> path, PenTip pen) {
        int spacing = pen.splatter() ? pen.size() + 1 : pen.size() / 2 + 1;
        Set<Point> stamps = new LinkedHashSet<>(path.subList(0, 1));
        Point last = path.get(0);
        for (int leg = 1; leg < path.size(); leg++) {
            for (Point point : PaintedShape.between(path.get(leg - 1), path.get(leg))) {
                if (point.distance(last) >= spacing) {
                    stamps.add(point);
                    last = point;
                }
            }
        }
        return PictureCommand.shape(Kind.STAMP, List.copyOf(stamps));
    }

    /** Shapes that paint exactly these pixels, or the share of them that the style's dithering leaves. */
    public static List<StyledShape> covering(BitSet pixels, DrawingStyle style) {
        byte[] wanted = new byte[Planes.SIZE];
        Arrays.fill(wanted, Tracing.KEEP);
        pixels.stream()
                .mapToObj(Point::at)
                .filter(point -> style.dither().paints(point.x(), point.y()))
                .forEach(point -> wanted[point.index()] = 0);
        DrawingStyle plain = DrawingStyle.START.withColour(style.colour()).withPriority(style.priority());
        return new PictureSource("", Tracing.ofColours(wanted), AgiVersion.DEFAULT_V2)
                .shapes().stream()
                        .map(shape -> new StyledShape(shape.command(), plain))
                        .toList();
    }

    /** The edge of a solid ellipse's right half, from the top down. */
    private static List<Point> rightOfEllipse(Box box) {
        PaintedShape oval =
                PaintedShape.oval(List.of(new Point(box.left(), box.top()), new Point(box.right(), box.bottom())));
        int middle = (box.left() + box.right() + 1) / 2;
        IntUnaryOperator reach = y -> y < box.top() || y > box.bottom()
                ? middle - 1
                : IntStream.rangeClosed(middle, box.right())
                        .filter(x -> oval.has(x, y))
                        .max()
                        .orElse(middle);
        List<Point> edge = new ArrayList<>();
        for (int y = box.top(); y <= box.bottom(); y++) {
            Point outer = new Point(reach.applyAsInt(y), y);
            int hidden = Math.min(reach.applyAsInt(y - 1), reach.applyAsInt(y + 1));
            Point inner = new Point(Math.min(outer.x(), hidden + 1), y);
            edge.addAll(2 * y <= box.top() + box.bottom() ? List.of(inner, outer) : List.of(outer, inner));
        }
        return edge;
    }

    /** Whether two legs run the same way, level, upright or diagonal, so that one leg draws the same pixels. */
    private static boolean continues(Point first, Point second, Point third) {
        return direction(first, second)
                .filter(way -> direction(second, third).equals(Optional.of(way)))
                .isPresent();
    }

    private static Optional<Point> direction(Point from, Point to) {
        int across = to.x() - from.x();
        int down = to.y() - from.y();
        return across == 0 || down == 0 || Math.abs(across) == Math.abs(down)
                ? Optional.of(new Point(Integer.signum(across), Integer.signum(down)))
                : Optional.empty();
    }
}
