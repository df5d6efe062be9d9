package org.verbsmith.core.art.picture;

import java.util.BitSet;
import java.util.OptionalInt;
import java.util.SortedSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.verbsmith.core.art.picture.PictureCommand.Kind;
import org.verbsmith.core.geometry.Box;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.engine.picture.Ega;
import org.verbsmith.engine.picture.Pixels;
import org.verbsmith.engine.picture.Planes;

/** Tells which pixels a picture's shapes cover, and which shape is at a pixel. */
public final class ShapePixels {
    private ShapePixels() {}

    /** The pixels that some of the commands draw, whether or not later ones hide them. */
    public static BitSet of(PictureSource source, SortedSet<Integer> indices) {
        Planes marks = Drawing.blank();
        Planes picture = Drawing.blank();
        BitSet filled = new BitSet(Planes.SIZE);
        int drawn = 0;
        for (int index : indices) {
            if (source.steps().get(index).command().kind() == Kind.FILL) {
                source.draw(drawn, index, picture);
                Planes before = Drawing.copyOf(picture);
                drawn = index + 1;
                source.draw(index, drawn, picture);
                filled.or(Drawing.differences(before, picture));
            } else if (source.steps().get(index).command().isShape()) {
                mark(source, index, marks);
            }
        }
        filled.or(Drawing.differences(Drawing.blank(), marks));
        return filled;
    }

    /**
     * The topmost of the first {@code count} commands at a pixel. Lines and stamps are found from a pixel away, and win
     * over the fills beside them.
     *
     * @param visible which shapes count, by their style
     */
    public static OptionalInt at(PictureSource source, int count, Point pixel, Predicate<DrawingStyle> visible) {
        Planes picture = Drawing.blank();
        OptionalInt found = OptionalInt.empty();
        boolean foundThin = false;
        int drawn = 0;
        for (int index = 0; index < count; index++) {
            PictureStep step = source.steps().get(index);
            if (!step.command().isShape() || !visible.test(step.style())) {
                continue;
            }
            if (step.command().kind() == Kind.FILL) {
                source.draw(drawn, index, picture);
                int before = Pixels.get(picture.words(), pixel.index());
                drawn = index + 1;
                source.draw(index, drawn, picture);
                if (!foundThin && Pixels.get(picture.words(), pixel.index()) != before) {
                    found = OptionalInt.of(index);
                }
            } else if (touches(source, index, pixel)) {
                found = OptionalInt.of(index);
                foundThin = !step.command().kind().isSolid();
            }
        }
        return found;
    }

    private static boolean touches(PictureSource source, int index, Point pixel) {
        PictureCommand command = source.steps().get(index).command();
        int slack = command.kind().isSolid() ? 0 : 1;
        Box near = new Box(pixel.x() - slack, pixel.y() - slack, pixel.x() + slack, pixel.y() + slack);
        if (Box.around(command.points()).gapTo(near) > (command.kind() == Kind.STAMP ? 2 * PenTip.LARGEST : 0)) {
            return false;
        }
        Planes marks = Drawing.blank();
        mark(source, index, marks);
        return IntStream.rangeClosed(near.top(), near.bottom())
                .boxed()
                .flatMap(y -> IntStream.rangeClosed(near.left(), near.right()).mapToObj(x -> new Point(x, y)))
                .anyMatch(point -> point.isInPicture() && marks.visual(point.x(), point.y()) == Ega.BLACK);
    }

    /** Draws a shape in black, and undithered. */
    private static void mark(PictureSource source, int index, Planes marks) {
        PictureStep step = source.steps().get(index);
        DrawingStyle black =
                DrawingStyle.START.withColour(Ega.BLACK).withPen(step.style().pen());
        if (step.style().dither() == Dither.OFF) {
            source.draw(index, index + 1, black, marks);
        } else {
            new StyledShape(step.command(), black).drawOn(marks, source.version());
        }
    }
}
