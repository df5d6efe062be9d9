package org.verbsmith.core.starter;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.verbsmith.core.agi.View;
import org.verbsmith.engine.picture.Planes;

/** Where ego can stand in a room's picture, and where it can walk from there. */
final class Ground {
    private static final int GATE = 1;

    private final Planes planes;
    private final int egoWidth;
    private final int topRow;

    Ground(Planes planes, int horizon, View.Cel ego) {
        this.planes = planes;
        egoWidth = ego.width();
        topRow = Math.max(horizon + 1, ego.height() - 1);
    }

    boolean canStand(Spot spot) {
        return spot.isInPicture()
                && spot.y() >= topRow
                && spot.x() + egoWidth <= Planes.WIDTH
                && IntStream.range(spot.x(), spot.x() + egoWidth).allMatch(x -> planes.priority(x, spot.y()) > GATE);
    }

    Optional<Spot> nearest(Spot wanted) {
        return spots().filter(this::canStand).min(Comparator.comparingInt(wanted::distance));
    }

    /** Whether ego can walk from a spot to an edge. */
    boolean reaches(Spot from, Edge edge) {
        return from.flood(this::canStand).stream().anyMatch(index -> distance(Spot.at(index), edge) == 0);
    }

    boolean joins(Spot from, Spot to) {
        return to.isInPicture() && from.flood(this::canStand).get(to.index());
    }

    /** The spot nearest to an edge from which ego can walk to another, and as level with that one as it can be. */
    Optional<Spot> entrance(Edge edge, Spot towards) {
        return nearest(towards)
                .flatMap(inside -> inside.flood(this::canStand).stream()
                        .mapToObj(Spot::at)
                        .min(Comparator.<Spot>comparingInt(spot -> distance(spot, edge))
                                .thenComparingInt(inside::distance)));
    }

    private int distance(Spot spot, Edge edge) {
        return switch (edge) {
            case TOP -> spot.y() - topRow;
            case RIGHT -> Planes.WIDTH - egoWidth - spot.x();
            case BOTTOM -> Planes.HEIGHT - 1 - spot.y();
            case LEFT -> spot.x();
        };
    }

    private static Stream<Spot> spots() {
        return IntStream.range(0, Planes.SIZE).mapToObj(Spot::at);
    }
}
