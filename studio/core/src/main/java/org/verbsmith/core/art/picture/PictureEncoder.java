package org.verbsmith.core.art.picture;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.engine.picture.PictureRenderer;

/** Writes AGI's drawing commands, each in the shortest form that draws the same. */
final class PictureEncoder {
    /** A seed from here up would read as a command. */
    static final int SEED_LIMIT = PictureRenderer.VISUAL_ON;

    private static final int LONGEST_STEP = 7;
    private static final int SHORTEST_WORTHWHILE_RUN = 3;
    private static final List<Point> RUN_DIRECTIONS =
            List.of(new Point(1, 0), new Point(0, 1), new Point(1, 1), new Point(-1, 1));

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private DrawingStyle style = DrawingStyle.START;

    PictureEncoder() {}

    /** Starts with the commands that choose a style. */
    PictureEncoder(DrawingStyle first) {
        PictureCommand.Kind.SETTINGS.forEach(kind -> write(first.setting(kind)));
    }

    DrawingStyle style() {
        return style;
    }

    void write(PictureCommand command) {
        style = style.after(command);
        switch (command.kind()) {
            case COLOUR -> plane(PictureRenderer.VISUAL_ON, PictureRenderer.VISUAL_OFF, command.value());
            case PRIORITY -> plane(PictureRenderer.PRIORITY_ON, PictureRenderer.PRIORITY_OFF, command.value());
            case PEN -> command(PictureRenderer.SELECT_PEN, command.value());
            case DITHER -> {}
            case LINE -> line(command.points());
            case FILL -> pairs(PictureRenderer.FILL, command.points());
            case STAMP -> stamp(command.points(), command.seeds());
            case BOX -> paint(PaintedShape.box(command.points()));
            case OVAL -> paint(PaintedShape.oval(command.points()));
            case AREA -> paint(PaintedShape.polygon(command.points()));
        }
    }

    /** Adds commands that are already compiled. */
    void copy(byte[] bytes, int from, int to) {
        out.write(bytes, from, to - from);
    }

    int size() {
        return out.size();
    }

    Bytes finish() {
        command(PictureRenderer.END);
        return Bytes.of(out.toByteArray());
    }

    private void command(int... bytes) {
        for (int each : bytes) {
            out.write(each);
        }
    }

    private void plane(int on, int off, int value) {
        if (value == PictureCommand.OFF) {
            command(off);
        } else {
            command(on, value);
        }
    }

    private void stamp(List<Point> points, List<Integer> seeds) {
        command(PictureRenderer.STAMP);
        for (int index = 0; index < points.size(); index++) {
            Point point = points.get(index);
            if (style.pen().splatter()) {
                command(seeds.get(index) == PictureCommand.UNSEEDED ? seedOf(point) : seeds.get(index));
            }
            command(point.x(), point.y());
        }
    }

    /** Derives a splatter's seed from its place, so that neighbours differ. */
    private static int seedOf(Point point) {
        return (37 * point.x() + 101 * point.y()) % SEED_LIMIT;
    }

    private void line(List<Point> points) {
        if (!compactLine(PictureRenderer.STEPS, points)
                && !compactLine(PictureRenderer.CORNERS_HORIZONTAL_FIRST, points)
                && !compactLine(PictureRenderer.CORNERS_VERTICAL_FIRST, points)) {
            pairs(PictureRenderer.LINES, points);
        }
    }

    /** Paints a shape, consuming it: straight runs become lines, and what is left becomes single dots. */
    private void paint(PaintedShape shape) {
        shape.points().stream()
                .filter(point -> !style.dither().paints(point.x(), point.y()))
                .forEach(point -> shape.remove(point.x(), point.y()));
        List<Point> dots = new ArrayList<>();
        for (Point start : shape.points()) {
            if (shape.has(start.x(), start.y()) && !paintRun(shape, start)) {
                dots.add(start);
            }
        }
        if (!dots.isEmpty()) {
            command(PictureRenderer.SELECT_PEN, 0);
            pairs(PictureRenderer.STAMP, dots);
            command(PictureRenderer.SELECT_PEN, style.pen().code());
        }
    }

    private boolean paintRun(PaintedShape shape, Point start) {
        for (Point direction : RUN_DIRECTIONS) {
            List<Point> run = Stream.iterate(
                            start,
                            point -> shape.has(point.x(), point.y()),
                            point -> new Point(point.x() + direction.x(), point.y() + direction.y()))
                    .toList();
            if (run.size() >= SHORTEST_WORTHWHILE_RUN) {
                run.forEach(point -> shape.remove(point.x(), point.y()));
                line(List.of(start, run.get(run.size() - 1)));
                return true;
            }
        }
        return false;
    }

    /** Writes the line with one byte a leg, if this kind of line can express them all. */
    private boolean compactLine(int kind, List<Point> points) {
        int[] legs = new int[points.size() - 1];
        for (int leg = 0; leg < legs.length; leg++) {
            Point from = points.get(leg);
            Point to = points.get(leg + 1);
            boolean vertical = (kind == PictureRenderer.CORNERS_VERTICAL_FIRST) == (leg % 2 == 0);
            OptionalInt encoded = kind == PictureRenderer.STEPS
                    ? step(to.x() - from.x(), to.y() - from.y())
                    : corner(from, to, vertical);
            if (encoded.isEmpty()) {
                return false;
            }
            legs[leg] = encoded.getAsInt();
        }
        command(kind, points.get(0).x(), points.get(0).y());
        command(legs);
        return true;
    }

    /** Encodes a short step in a byte, if it fits. Seven to the left doesn't, as it would read as a command. */
    private static OptionalInt step(int across, int down) {
        boolean fits = across > -LONGEST_STEP && across <= LONGEST_STEP && Math.abs(down) <= LONGEST_STEP;
        return fits ? OptionalInt.of(signAndMagnitude(across) << 4 | signAndMagnitude(down)) : OptionalInt.empty();
    }

    private static int signAndMagnitude(int value) {
        return value < 0 ? 8 - value : value;
    }

    private static OptionalInt corner(Point from, Point to, boolean vertical) {
        boolean fits = vertical ? from.x() == to.x() : from.y() == to.y();
        return fits ? OptionalInt.of(vertical ? to.y() : to.x()) : OptionalInt.empty();
    }

    private void pairs(int command, List<Point> points) {
        command(command);
        points.forEach(point -> command(point.x(), point.y()));
    }
}
