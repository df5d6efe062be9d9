package org.verbsmith.core.art.picture;

import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.verbsmith.core.agi.EgaColours;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.project.text.WrappedText;

/**
 * One command of a picture's text: a setting with its value, or a shape with its points.
 *
 * @param seeds one for each point; only a splattering stamp uses them
 */
public record PictureCommand(Kind kind, int value, List<Point> points, List<Integer> seeds) {
    /** The value of a colour or a priority that is not drawn. */
    public static final int OFF = -1;

    /** The seed of a point whose splatter follows from its place. */
    static final int UNSEEDED = -1;

    public enum Kind {
        COLOUR,
        PRIORITY,
        PEN,
        DITHER,
        LINE,
        FILL,
        STAMP,
        BOX,
        OVAL,
        AREA;

        public static final List<Kind> SETTINGS = List.of(COLOUR, PRIORITY, PEN, DITHER);

        public boolean isSetting() {
            return SETTINGS.contains(this);
        }

        /** Whether the shape is painted over whatever is there. */
        public boolean isSolid() {
            return this == BOX || this == OVAL || this == AREA;
        }

        /** Whether a setting changes what this kind of shape draws. */
        public boolean uses(Kind setting) {
            return switch (setting) {
                case PEN -> this == STAMP;
                case DITHER -> isSolid();
                default -> !isSetting();
            };
        }
    }

    public PictureCommand {
        points = List.copyOf(points);
        seeds = List.copyOf(seeds);
    }

    public static PictureCommand setting(Kind kind, int value) {
        return new PictureCommand(kind, value, List.of(), List.of());
    }

    public static PictureCommand shape(Kind kind, List<Point> points) {
        return new PictureCommand(kind, 0, points, Collections.nCopies(points.size(), UNSEEDED));
    }

    public boolean isShape() {
        return !kind.isSetting();
    }

    public PictureCommand withEachPoint(UnaryOperator<Point> change) {
        return new PictureCommand(kind, value, points.stream().map(change).toList(), seeds);
    }

    public PictureCommand withPoint(int index, Point point) {
        List<Point> changed = new ArrayList<>(points);
        changed.set(index, point);
        return new PictureCommand(kind, value, changed, seeds);
    }

    /** Adds a point to the leg of a line or a polygon that passes nearest to it. Other shapes stay as they are. */
    public PictureCommand bentAt(Point point) {
        if (kind != Kind.LINE && kind != Kind.AREA) {
            return this;
        }
        int leg = IntStream.range(0, kind == Kind.AREA ? points.size() : points.size() - 1)
                .boxed()
                .min(Comparator.comparingDouble(start -> distanceToLeg(start, point)))
                .orElse(0);
        List<Point> more = new ArrayList<>(points);
        more.add(leg + 1, point);
        return shape(kind, more);
    }

    /** Whether the shape would still be one with a point less. */
    public boolean canSpareAPoint() {
        return points.size() > (kind == Kind.AREA ? 3 : kind.isSolid() ? 2 : 1);
    }

    public PictureCommand withoutPoint(int index) {
        List<Point> fewer = new ArrayList<>(points);
        List<Integer> fewerSeeds = new ArrayList<>(seeds);
        fewer.remove(index);
        fewerSeeds.remove(index);
        return new PictureCommand(kind, value, fewer, fewerSeeds);
    }

    /** The command's name, followed by its arguments. */
    public List<String> words() {
        return Stream.concat(Stream.of(kind.name().toLowerCase(Locale.ROOT)), arguments())
                .toList();
    }

    /** The command as whole lines of a picture's text. */
    public String text() {
        List<String> words = words();
        WrappedText text = new WrappedText().line(words.get(0));
        words.stream().skip(1).forEach(text::word);
        return text.toString();
    }

    private Stream<String> arguments() {
        return switch (kind) {
            case COLOUR -> Stream.of(value == OFF ? "off" : EgaColours.NAMES.get(value));
            case PRIORITY -> Stream.of(value == OFF ? "off" : PictureText.priorityWord(value));
            case PEN -> PenTip.of(value).words().stream();
            case DITHER -> Stream.of(Dither.ALL.get(value).word());
            default ->
                IntStream.range(0, points.size())
                        .mapToObj(index ->
                                points.get(index) + (seeds.get(index) == UNSEEDED ? "" : "~" + seeds.get(index)));
        };
    }

    private double distanceToLeg(int start, Point point) {
        Point from = points.get(start);
        Point to = points.get((start + 1) % points.size());
        return Line2D.ptSegDist(from.x(), from.y(), to.x(), to.y(), point.x(), point.y());
    }
}
