package org.verbsmith.core.art.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.verbsmith.core.agi.EgaColours;
import org.verbsmith.core.project.text.WrappedText;
import org.verbsmith.engine.picture.Planes;

/** Writes the drawing commands that give a plane exactly the wanted pixels, in two bytes a pixel at most. */
public final class Tracing {
    /** Marks a pixel that must be left as it is. */
    public static final byte KEEP = -1;

    /** The narrowest box worth writing, since a narrower one compiles to dots. */
    private static final int NARROWEST_BOX = 3;

    /** The pixels still to be drawn. Another value may paint over them, since their own comes later. */
    private final byte[] wanted;

    private final WrappedText text = new WrappedText();

    private Tracing(byte[] wanted) {
        this.wanted = wanted.clone();
    }

    static String ofColours(byte[] colours) {
        return new Tracing(colours).trace(colour -> "colour " + EgaColours.NAMES.get(colour));
    }

    public static String ofPriorities(byte[] priorities) {
        return new Tracing(priorities).trace(value -> "priority " + PictureText.priorityWord(value));
    }

    private String trace(IntFunction<String> choosing) {
        Map<Integer, Long> counts = IntStream.range(0, wanted.length)
                .map(index -> wanted[index])
                .filter(value -> value != KEEP)
                .boxed()
                .collect(Collectors.groupingBy(value -> value, TreeMap::new, Collectors.counting()));
        counts.entrySet().stream()
                .sorted(Map.Entry.<Integer, Long>comparingByValue().reversed())
                .forEachOrdered(commonest -> {
                    text.line(choosing.apply(commonest.getKey()));
                    draw(commonest.getKey());
                });
        return text.toString();
    }

    private void draw(int value) {
        List<String> dots = new ArrayList<>();
        for (int start = 0; start < wanted.length; start++) {
            if (wanted[start] != value) {
                continue;
            }
            int width = width(start, value);
            int height = 1;
            while ((width == 1 || width >= NARROWEST_BOX)
                    && isWorthCovering(start + height * Planes.WIDTH, width, value)) {
                height++;
            }
            if (width * height == 1) {
                dots.add(point(start));
            } else {
                text.line(width > 1 && height > 1 ? "box" : "line")
                        .word(point(start))
                        .word(point(start + (height - 1) * Planes.WIDTH + width - 1));
            }
            markDrawn(start, width, height, value);
        }
        if (!dots.isEmpty()) {
            text.line("stamp");
            dots.forEach(text::word);
        }
    }

    private int width(int start, int value) {
        int rowEnd = start - start % Planes.WIDTH + Planes.WIDTH;
        int last = start;
        for (int index = start; index < rowEnd && wanted[index] != KEEP; index++) {
            last = wanted[index] == value ? index : last;
        }
        return last - start + 1;
    }

    /** Whether to extend a box over a row. Each row of a box costs as much as two dots. */
    private boolean isWorthCovering(int start, int width, int value) {
        return start < wanted.length
                && IntStream.range(start, start + width).allMatch(index -> wanted[index] != KEEP)
                && IntStream.range(start, start + width)
                                .filter(index -> wanted[index] == value)
                                .count()
                        >= Math.min(width, 2);
    }

    private void markDrawn(int start, int width, int height, int value) {
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                int index = start + row * Planes.WIDTH + column;
                wanted[index] = wanted[index] == value ? KEEP : wanted[index];
            }
        }
    }

    private static String point(int index) {
        return index % Planes.WIDTH + "," + index / Planes.WIDTH;
    }
}
