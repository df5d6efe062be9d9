package org.verbsmith.core.art.picture;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.verbsmith.core.art.picture.PictureCommand.Kind;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.engine.opcode.AgiVersion;
import org.verbsmith.engine.picture.Planes;

/**
 * Where a fill goes, and the narrow gaps by which it gets out of the space that it starts in.
 *
 * @param leaked the filled pixels that lie beyond a gap
 */
public record FillSpread(BitSet filled, BitSet leaked, List<Point> gaps) {
    /** A gap is found if it is up to twice this many pixels wide. */
    private static final int WIDEST_MARGIN = 2;

    /** A smaller space beyond a gap is taken for a nook of the outline. */
    private static final int SMALLEST_LEAK = 40;

    /** Pixels of a border that lie this close together belong to one gap. */
    private static final int GAP_SPAN = 8;

    /** Tries a fill on a picture, which is not changed. */
    public static FillSpread of(Planes picture, StyledShape fill, AgiVersion version) {
        FillSpread whole = new FillSpread(new BitSet(), new BitSet(), new ArrayList<>());
        Planes planes = Drawing.copyOf(picture);
        for (Point start : fill.command().points()) {
            Planes before = Drawing.copyOf(planes);
            new StyledShape(PictureCommand.shape(Kind.FILL, List.of(start)), fill.style()).drawOn(planes, version);
            BitSet region = Drawing.differences(before, planes);
            whole.filled.or(region);
            int known = whole.gaps.size();
            for (int margin = 1; margin <= WIDEST_MARGIN && whole.gaps.size() == known; margin++) {
                whole.addLeaks(region, start, spaces(region, margin));
            }
        }
        return whole;
    }

    private void addLeaks(BitSet region, Point start, int[] spaces) {
        BitSet home = start.flood(point -> region.get(point.index()) && spaces[point.index()] == spaces[start.index()]);
        BitSet rest = (BitSet) region.clone();
        rest.andNot(home);
        while (!rest.isEmpty()) {
            BitSet beyond = Point.at(rest.nextSetBit(0)).flood(point -> rest.get(point.index()));
            rest.andNot(beyond);
            if (beyond.cardinality() >= SMALLEST_LEAK) {
                leaked.or(beyond);
                addGaps(beyond.stream()
                        .mapToObj(Point::at)
                        .filter(point -> beside(point).stream().anyMatch(next -> home.get(next.index())))
                        .toList());
            }
        }
    }

    private void addGaps(List<Point> border) {
        List<Point> left = new ArrayList<>(border);
        while (!left.isEmpty()) {
            Point first = left.get(0);
            List<Point> gap = left.stream()
                    .filter(point -> point.distance(first) <= GAP_SPAN)
                    .toList();
            gaps.add(gap.get(gap.size() / 2));
            left.removeAll(gap);
        }
    }

    /**
     * Numbers the spaces of a region. Keeping a margin from the outline closes its gaps, and each part that is left then
     * grows back until it meets another.
     */
    private static int[] spaces(BitSet region, int margin) {
        BitSet inner = new BitSet(Planes.SIZE);
        region.stream()
                .filter(index -> isClear(region, Point.at(index), margin))
                .forEach(inner::set);
        int[] spaces = new int[Planes.SIZE];
        Deque<Point> growing = new ArrayDeque<>();
        for (int number = 1; !inner.isEmpty(); number++) {
            BitSet part = Point.at(inner.nextSetBit(0)).flood(point -> inner.get(point.index()));
            inner.andNot(part);
            for (int index : part.stream().toArray()) {
                spaces[index] = number;
                growing.add(Point.at(index));
            }
        }
        while (!growing.isEmpty()) {
            Point point = growing.remove();
            for (Point next : beside(point)) {
                if (region.get(next.index()) && spaces[next.index()] == 0) {
                    spaces[next.index()] = spaces[point.index()];
                    growing.add(next);
                }
            }
        }
        return spaces;
    }

    private static boolean isClear(BitSet region, Point centre, int margin) {
        for (int down = -margin; down <= margin; down++) {
            for (int across = -margin; across <= margin; across++) {
                Point point = centre.plus(across, down);
                if (!point.isInPicture() || !region.get(point.index())) {
                    return false;
                }
            }
        }
        return true;
    }

    private static List<Point> beside(Point point) {
        List<Point> points =
                new ArrayList<>(List.of(point.plus(-1, 0), point.plus(1, 0), point.plus(0, -1), point.plus(0, 1)));
        points.removeIf(next -> !next.isInPicture());
        return points;
    }
}
