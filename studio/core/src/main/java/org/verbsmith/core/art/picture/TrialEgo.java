package org.verbsmith.core.art.picture;

import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.verbsmith.core.agi.View;
import org.verbsmith.core.geometry.Floor;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.engine.picture.Planes;

/** Ego standing in a picture, so that an author can try its walls and depths. The place is the left of its feet. */
public record TrialEgo(View.Cel cel, Point place) {
    private static final int BAND = 12;

    /** The priority of a screen object whose feet are on a row, unless logic has moved the bands. */
    public static int depthOfRow(int row) {
        return Math.max(Planes.BLANK_PRIORITY, row / BAND + 1);
    }

    /** The first row of a depth from 5 to 14. */
    public static int firstRowOf(int depth) {
        return (depth - 1) * BAND;
    }

    /** Ego lifted to a place, whatever is there. */
    public TrialEgo at(Point wanted) {
        return new TrialEgo(
                cel,
                new Point(
                        Math.max(0, Math.min(wanted.x(), Planes.WIDTH - cel.width())),
                        Math.max(cel.height() - 1, Math.min(wanted.y(), Planes.HEIGHT - 1))));
    }

    /** Ego after walking towards a place for as long as it gets nearer. It walks freely out of a wall. */
    public TrialEgo walkedTo(Point wanted, Planes planes, int horizon) {
        Floor floor = new Floor(planes, horizon, new Floor.Ego(cel.width(), cel.height(), false));
        Point goal = at(wanted).place;
        Point now = place;
        while (true) {
            Point from = now;
            int across = Integer.signum(goal.x() - from.x());
            int down = Integer.signum(goal.y() - from.y());
            Optional<Point> next = Stream.of(from.plus(across, down), from.plus(across, 0), from.plus(0, down))
                    .filter(step -> !step.equals(from) && (floor.canStand(step) || !floor.canStand(from)))
                    .findFirst();
            if (next.isEmpty()) {
                return new TrialEgo(cel, from);
            }
            now = next.get();
        }
    }

    /** The lowest control value under its feet. Water counts only if all of its feet are on it. */
    public OptionalInt control(Planes planes) {
        IntSummaryStatistics under = IntStream.range(place.x(), Math.min(Planes.WIDTH, place.x() + cel.width()))
                .map(x -> planes.priority(x, place.y()))
                .summaryStatistics();
        return under.getMin() < Floor.WATER || under.getMax() == Floor.WATER
                ? OptionalInt.of(under.getMin())
                : OptionalInt.empty();
    }

    /** The colours of the pixels of ego that scenery doesn't hide. */
    public Map<Point, Integer> visiblePixels(Planes planes) {
        Map<Point, Integer> pixels = new HashMap<>();
        for (int y = 0; y < cel.height(); y++) {
            for (int x = 0; x < cel.width(); x++) {
                Point point = place.plus(x, y - cel.height() + 1);
                if (cel.pixel(x, y) != View.Cel.TRANSPARENT
                        && point.isInPicture()
                        && planes.depth(point.x(), point.y()) <= depthOfRow(place.y())) {
                    pixels.put(point, cel.pixel(x, y));
                }
            }
        }
        return pixels;
    }
}
