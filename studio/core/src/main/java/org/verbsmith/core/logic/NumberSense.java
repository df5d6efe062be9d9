package org.verbsmith.core.logic;

import java.util.Collections;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a number stands for: a logic, picture, view, sound or item, or with {@link Symbol.Kind#NUMBER} anything else.
 *
 * @param sure what it is seen to be used as
 * @param possible those, and what it may be used as
 */
public record NumberSense(Set<Symbol.Kind> sure, Set<Symbol.Kind> possible) {
    static final NumberSense NONE = new NumberSense(Set.of(), Set.of());

    public static NumberSense of(Symbol.Kind kind) {
        return new NumberSense(Set.of(kind), Set.of(kind));
    }

    /** Whether the number is sure to stand for some of these, and for nothing else. */
    public boolean isOnly(Set<Symbol.Kind> kinds) {
        return !sure.isEmpty() && kinds.containsAll(sure);
    }

    public boolean mayBe(Set<Symbol.Kind> kinds) {
        return !Collections.disjoint(possible, kinds);
    }

    NumberSense and(NumberSense other) {
        return new NumberSense(union(sure, other.sure), union(possible, other.possible));
    }

    NumberSense doubted() {
        return new NumberSense(Set.of(), possible);
    }

    private static Set<Symbol.Kind> union(Set<Symbol.Kind> one, Set<Symbol.Kind> other) {
        return one.containsAll(other)
                ? one
                : Stream.concat(one.stream(), other.stream()).collect(Collectors.toSet());
    }
}
