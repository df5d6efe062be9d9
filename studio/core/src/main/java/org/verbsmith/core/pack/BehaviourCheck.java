package org.verbsmith.core.pack;

import java.util.Optional;
import java.util.stream.Stream;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.text.TomlFile;
import org.verbsmith.core.things.Behaviour;
import org.verbsmith.core.things.Things;
import org.verbsmith.core.things.Verbs;
import org.verbsmith.engine.pack.Deed;

/** Finds the links of a behaviour that can't work. */
final class BehaviourCheck {
    private final Things things;
    private final Verbs verbs;

    BehaviourCheck(Things things, Verbs verbs) {
        this.things = things;
        this.verbs = verbs;
    }

    /** The behaviour without what was reported, so that the engine never meets it. */
    Behaviour sound(String name, Origin origin) {
        Behaviour behaviour = things.behaviourOf(name);
        if (behaviour.kind() == Behaviour.Kind.ITEM && things.itemOf(name).isEmpty()) {
            origin.error(
                    "item",
                    origin.subject() + " is an item, so it needs an entry with an item's number in rooms/game.toml.");
            behaviour = behaviour.withKind(Behaviour.Kind.SCENERY);
        }
        for (Behaviour.Link link : Behaviour.Link.values()) {
            String other = behaviour.link(link);
            Optional<String> fault = other.isEmpty() ? Optional.empty() : faultOf(name, link, other);
            if (fault.isPresent()) {
                origin.error(
                        other,
                        "\"" + TomlFile.spelling(link) + "\" of " + origin.subject() + " names " + TomlFile.quote(other)
                                + ", " + fault.get() + ".");
                behaviour = behaviour.withLink(link, "");
            }
        }
        for (Deed deed : behaviour.deedsNeeded()) {
            if (verbs.groupsThatDo(deed).isEmpty()) {
                origin.report(
                        Problem.Severity.WARNING,
                        name,
                        origin.subject() + " needs a verb for \"" + TomlFile.spelling(deed)
                                + "\", and the dictionary has none.");
            }
        }
        return behaviour;
    }

    private Optional<String> faultOf(String name, Behaviour.Link link, String other) {
        if (!things.names().contains(other)) {
            return Optional.of("which is no thing");
        }
        if (other.equals(name)
                || ((link == Behaviour.Link.INSIDE || link == Behaviour.Link.CARRIED_BY) && holdsItself(name))) {
            return Optional.of("which leads back to itself");
        }
        Behaviour own = things.behaviourOf(name);
        Behaviour its = things.behaviourOf(other);
        boolean isCharacter = its.kind() == Behaviour.Kind.CHARACTER;
        return switch (link) {
            case KEY -> unless(things.itemOf(other).isPresent(), "which is no item");
            case TRADE_FOR ->
                unless(
                        its.kind() == Behaviour.Kind.ITEM && own.kind() == Behaviour.Kind.ITEM,
                        "but both must be of the kind item");
            case INSIDE -> unless(its.holds() != Behaviour.Holds.NOTHING, "which holds nothing");
            case CARRIED_BY ->
                unless(isCharacter, "who is no character")
                        .or(() -> unless(own.link(Behaviour.Link.INSIDE).isEmpty(), "but it is inside something too"));
            case OWNED_BY -> unless(isCharacter, "who is no character");
            case WORKS -> Optional.empty();
        };
    }

    private boolean holdsItself(String name) {
        return Stream.iterate(
                        things.behaviourOf(name).holder(),
                        holder -> things.behaviourOf(holder).holder())
                .limit(things.behaviours().size())
                .anyMatch(name::equals);
    }

    private static Optional<String> unless(boolean isSound, String fault) {
        return isSound ? Optional.empty() : Optional.of(fault);
    }
}
