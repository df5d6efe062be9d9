package org.verbsmith.core.things;

import java.time.Duration;
import java.util.Optional;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.logic.LogicScope;

/** One step of an effect, with its names looked up. An actor is a thing, or {@link Effect#EGO}. */
public sealed interface Operation {
    /** Changes a variable or a thing's number; with {@code once}, only the first time. */
    record Sum(LogicScope.Fragment statement, boolean once) implements Operation {}

    record Switch(int flag, boolean on) implements Operation {}

    /** Gives the player an item, or takes it away. */
    record Transfer(String thing, boolean toPlayer) implements Operation {}

    record Call(int logic) implements Operation {}

    record Talk(String conversation) implements Operation {}

    record GoTo(int room, Optional<Point> arrival) implements Operation {}

    record Walk(String actor, Point place) implements Operation {}

    /** Turns an actor to one of the four loops by which AGI walks. */
    record Face(String actor, int loop) implements Operation {}

    record Wait(Duration time) implements Operation {}

    record Animate(String actor, int view, int loop) implements Operation {}

    record Reveal(String actor, boolean shown) implements Operation {}

    record Play(int sound, boolean waits) implements Operation {}

    /** The speaker is a thing, any other name, or nobody. */
    record Say(String speaker, String text) implements Operation {}
}
