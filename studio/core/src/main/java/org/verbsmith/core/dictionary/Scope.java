package org.verbsmith.core.dictionary;

import java.util.OptionalInt;

/** Where an author's choice holds: in one room, or in the whole game. */
public record Scope(OptionalInt room) {
    public static final Scope GAME = new Scope(OptionalInt.empty());

    public static Scope room(int number) {
        return new Scope(OptionalInt.of(number));
    }
}
