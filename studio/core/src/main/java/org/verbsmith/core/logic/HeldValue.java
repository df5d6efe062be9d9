package org.verbsmith.core.logic;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One value that a variable may hold: what an assignment gave it, or what it had when a logic began. */
final class HeldValue {
    /** How far a value travels. The further, the less its use there says about it. */
    enum Reach {
        /** Within one run of a logic. */
        DIRECT,
        /** To the logic's next run, or to a logic that it calls. */
        NEAR,
        /** To another logic that only reads the variable. */
        FAR,
        /** To another logic that has its own values for the variable, and so may just be reusing it. */
        REMOTE
    }

    private record Link(HeldValue other, Reach reach) {}

    private final List<Link> next = new ArrayList<>();
    private final List<Link> previous = new ArrayList<>();
    private final Set<Symbol.Kind> uses = EnumSet.noneOf(Symbol.Kind.class);
    private boolean isOrigin;
    private boolean isCompared;
    private Symbol.@Nullable Kind given;
    private @Nullable NumberSense sense;

    /** A value that is written or computed, and not handed on from another variable. */
    static HeldValue origin() {
        HeldValue value = new HeldValue();
        value.isOrigin = true;
        return value;
    }

    /** A value that the interpreter gives, such as the room's number. */
    static HeldValue given(Symbol.Kind kind) {
        HeldValue value = origin();
        value.given = kind;
        return value;
    }

    void flowTo(HeldValue other, Reach reach) {
        next.add(new Link(other, reach));
        other.previous.add(new Link(this, reach));
    }

    void useAs(Symbol.Kind kind) {
        uses.add(kind);
    }

    void compare() {
        isCompared = true;
    }

    /** Drops what {@link #sense} has worked out, after more uses were added. */
    void forget() {
        sense = null;
    }

    /** What the value is used as. Its nearest uses decide. */
    NumberSense sense() {
        if (sense == null) {
            sense = findSense();
        }
        return sense;
    }

    /** What the values that arrive here stand for. The nearest that stand for anything decide. */
    NumberSense arriving() {
        boolean hasOwnValues = false;
        for (Reach reach : Reach.values()) {
            List<HeldValue> origins = closure(reach, value -> value.previous).stream()
                    .filter(value -> value.isOrigin)
                    .toList();
            NumberSense found = origins.stream()
                    .map(value -> value.given == null ? value.sense() : NumberSense.of(value.given))
                    .reduce(NumberSense.NONE, NumberSense::and);
            if (!found.possible().isEmpty()) {
                return hasOwnValues && reach == Reach.REMOTE ? found.doubted() : found;
            }
            hasOwnValues |= !origins.isEmpty();
        }
        return NumberSense.NONE;
    }

    private NumberSense findSense() {
        Set<Symbol.Kind> likely = usesWithin(Reach.FAR);
        for (Reach reach : List.of(Reach.DIRECT, Reach.NEAR, Reach.FAR)) {
            Set<Symbol.Kind> kinds = usesWithin(reach);
            if (!kinds.isEmpty()) {
                return new NumberSense(kinds, likely);
            }
        }
        Set<Symbol.Kind> remote = usesWithin(Reach.REMOTE);
        boolean servesItsOwnLogic =
                closure(Reach.NEAR, value -> value.next).stream().anyMatch(value -> value.isCompared);
        return new NumberSense(servesItsOwnLogic ? Set.of() : remote, remote);
    }

    private Set<Symbol.Kind> usesWithin(Reach reach) {
        return closure(reach, value -> value.next).stream()
                .flatMap(value -> value.uses.stream())
                .collect(Collectors.toSet());
    }

    private Set<HeldValue> closure(Reach furthest, Function<HeldValue, List<Link>> links) {
        Set<HeldValue> found = new HashSet<>(Set.of(this));
        Deque<HeldValue> open = new ArrayDeque<>(found);
        while (!open.isEmpty()) {
            for (Link link : links.apply(open.remove())) {
                if (link.reach.compareTo(furthest) <= 0 && found.add(link.other)) {
                    open.add(link.other);
                }
            }
        }
        return found;
    }
}
