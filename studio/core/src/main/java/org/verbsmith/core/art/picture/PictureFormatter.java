package org.verbsmith.core.art.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.agi.EgaColours;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.project.text.WrappedText;
import org.verbsmith.engine.picture.PictureRenderer;
import org.verbsmith.engine.picture.Planes;

/** Spells out drawing commands. AGI's four kinds of line differ only in size, so all become {@code line}. */
final class PictureFormatter {
    private final Bytes picture;
    private final WrappedText text = new WrappedText();
    private int position;
    private boolean splatter;

    PictureFormatter(Bytes picture) {
        this.picture = picture;
    }

    String format() {
        for (int command = next(); command != PictureRenderer.END; command = next()) {
            switch (command) {
                case PictureRenderer.VISUAL_ON -> text.line("colour").word(EgaColours.NAMES.get(next() & 0x0F));
                case PictureRenderer.VISUAL_OFF -> text.line("colour off");
                case PictureRenderer.PRIORITY_ON -> priority(next() & 0x0F);
                case PictureRenderer.PRIORITY_OFF -> text.line("priority off");
                case PictureRenderer.CORNERS_VERTICAL_FIRST -> write("line", corners(arguments(), true));
                case PictureRenderer.CORNERS_HORIZONTAL_FIRST -> write("line", corners(arguments(), false));
                case PictureRenderer.LINES -> write("line", pairs(arguments()));
                case PictureRenderer.STEPS -> write("line", steps(arguments()));
                case PictureRenderer.FILL -> write("fill", pairs(arguments()));
                case PictureRenderer.SELECT_PEN -> pen(next());
                case PictureRenderer.STAMP -> write("stamp", splatter ? seededPoints(arguments()) : pairs(arguments()));
                default -> {}
            }
        }
        return text.toString();
    }

    private void priority(int priority) {
        text.line("priority").word(PictureText.priorityWord(priority));
    }

    private void pen(int style) {
        splatter = PenTip.of(style).splatter();
        text.line("pen");
        PenTip.of(style).words().forEach(text::word);
    }

    private void write(String command, List<?> points) {
        if (!points.isEmpty()) {
            text.line(command);
            points.forEach(point -> text.word(point.toString()));
        }
    }

    private static List<Point> pairs(int[] arguments) {
        return IntStream.range(0, arguments.length / 2)
                .mapToObj(pair -> clamped(arguments[2 * pair], arguments[2 * pair + 1]))
                .toList();
    }

    private static List<String> seededPoints(int[] arguments) {
        return IntStream.range(0, arguments.length / 3)
                .mapToObj(triple ->
                        clamped(arguments[3 * triple + 1], arguments[3 * triple + 2]) + "~" + arguments[3 * triple])
                .toList();
    }

    private static List<Point> corners(int[] arguments, boolean verticalFirst) {
        List<Point> points = start(arguments);
        for (int index = 2; index < arguments.length; index++) {
            Point last = points.get(points.size() - 1);
            boolean vertical = verticalFirst == (index % 2 == 0);
            points.add(vertical ? clamped(last.x(), arguments[index]) : clamped(arguments[index], last.y()));
        }
        return points;
    }

    private static List<Point> steps(int[] arguments) {
        List<Point> points = start(arguments);
        for (int index = 2; index < arguments.length; index++) {
            Point last = points.get(points.size() - 1);
            points.add(clamped(stepped(last.x(), arguments[index] >> 4), stepped(last.y(), arguments[index])));
        }
        return points;
    }

    private static int stepped(int from, int nibble) {
        return (from + ((nibble & 8) == 0 ? nibble & 7 : -(nibble & 7))) & 0xFF;
    }

    private static List<Point> start(int[] arguments) {
        return new ArrayList<>(pairs(Arrays.copyOf(arguments, Math.min(arguments.length, 2))));
    }

    private static Point clamped(int x, int y) {
        return new Point(Math.min(x, Planes.WIDTH - 1), Math.min(y, Planes.HEIGHT - 1));
    }

    private int[] arguments() {
        int start = position;
        while (position < picture.length() && picture.get(position) < PictureRenderer.VISUAL_ON) {
            position++;
        }
        return IntStream.range(start, position).map(picture::get).toArray();
    }

    private int next() {
        return position < picture.length() ? picture.get(position++) : PictureRenderer.END;
    }
}
