package org.verbsmith.core.starter;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.verbsmith.engine.picture.Planes;

/** A pixel of the picture. For ego it is the left end of its feet, as {@code position} counts. */
public record Spot(int x, int y) {
    static Spot at(int index) {
        return new Spot(index % Planes.WIDTH, index / Planes.WIDTH);
    }

    boolean isInPicture() {
        return x >= 0 && x < Planes.WIDTH && y >= 0 && y < Planes.HEIGHT;
    }

    int index() {
        return y * Planes.WIDTH + x;
    }

    int distance(Spot other) {
        return Math.abs(x - other.x) + Math.abs(y - other.y);
    }

    /** The pixels that pass a test and join this one by their sides, each as its index. */
    BitSet flood(Predicate<Spot> passes) {
        BitSet found = new BitSet(Planes.SIZE);
        Deque<Spot> waiting = new ArrayDeque<>(List.of(this));
        while (!waiting.isEmpty()) {
            Spot next = waiting.pop();
            if (next.isInPicture() && !found.get(next.index()) && passes.test(next)) {
                found.set(next.index());
                waiting.addAll(List.of(
                        new Spot(next.x - 1, next.y),
                        new Spot(next.x + 1, next.y),
                        new Spot(next.x, next.y - 1),
                        new Spot(next.x, next.y + 1)));
            }
        }
        return found;
    }
}
