package org.verbsmith.core.things;

import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.verbsmith.engine.pack.VerbKind;

/**
 * What a thing is and does with no code. Texts and names are empty where there is none.
 *
 * @param qualifiers words that count only before one of the thing's own
 * @param numbers its named numbers, with the values that they start at
 * @param objection what its owner says when the player tries to take it
 * @param conversation the one that talking to it starts
 */
public record Behaviour(
        Kind kind,
        String description,
        List<String> qualifiers,
        SortedMap<String, Integer> numbers,
        Holds holds,
        State state,
        Map<Link, String> links,
        String objection,
        String conversation,
        Staging staging,
        List<Reply> replies) {
    public static final Behaviour NONE = new Behaviour(
            Kind.UNSTATED,
            "",
            List.of(),
            new TreeMap<>(),
            Holds.NOTHING,
            State.FIXED,
            Map.of(),
            "",
            "",
            Staging.NONE,
            List.of());

    /** A thing of no stated kind does only what its other traits ask for. */
    public enum Kind {
        UNSTATED,
        SCENERY,
        ITEM,
        CHARACTER
    }

    /** Where other things can be put. */
    public enum Holds {
        NOTHING,
        IN,
        ON
    }

    /** The starting state of a thing that opens. */
    public enum State {
        FIXED,
        OPEN,
        SHUT,
        LOCKED
    }

    /** A tie to another thing. */
    public enum Link {
        /** The item that unlocks this thing. */
        KEY,
        INSIDE,
        CARRIED_BY,
        /** The item for which this thing's carrier gives it up. */
        TRADE_FOR,
        OWNED_BY,
        WORKS
    }

    /**
     * An answer to a verb. Where the thing's behaviour has its own, this replaces the text for success.
     *
     * @param with the command's other thing, or nothing for any or none
     */
    public record Reply(String verb, String with, Reaction reaction) {}

    public Behaviour {
        qualifiers = List.copyOf(qualifiers);
        numbers = Collections.unmodifiableSortedMap(new TreeMap<>(numbers));
        links = Map.copyOf(links);
        replies = List.copyOf(replies);
    }

    public String link(Link link) {
        return links.getOrDefault(link, "");
    }

    /** The thing that this one starts in, on or carried by. */
    public String holder() {
        return links.getOrDefault(Link.INSIDE, link(Link.CARRIED_BY));
    }

    /** The kinds of verb that the player needs for the thing to do all that it can, besides looking. */
    public Set<VerbKind> verbKindsNeeded() {
        Set<VerbKind> verbKinds = EnumSet.noneOf(VerbKind.class);
        if (kind == Kind.ITEM) {
            verbKinds.add(VerbKind.TAKE);
        }
        if (holds != Holds.NOTHING) {
            verbKinds.add(VerbKind.PUT);
        }
        if (state != State.FIXED) {
            verbKinds.addAll(List.of(VerbKind.OPEN, VerbKind.CLOSE));
        }
        if (links.containsKey(Link.WORKS)) {
            verbKinds.add(VerbKind.USE);
        }
        if (links.containsKey(Link.TRADE_FOR)) {
            verbKinds.add(VerbKind.GIVE);
        }
        if (!conversation.isEmpty()) {
            verbKinds.add(VerbKind.TALK);
        }
        return verbKinds;
    }

    /** Sets a link. An empty name removes it. */
    public Behaviour withLink(Link link, String thing) {
        Map<Link, String> changed = new HashMap<>(links);
        changed.compute(link, (key, old) -> thing.isEmpty() ? null : thing);
        return new Behaviour(
                kind,
                description,
                qualifiers,
                numbers,
                holds,
                state,
                changed,
                objection,
                conversation,
                staging,
                replies);
    }

    /** Merges in another behaviour: whatever this one leaves unset, and all its qualifiers, numbers and replies. */
    public Behaviour joinedWith(Behaviour other) {
        SortedMap<String, Integer> allNumbers = new TreeMap<>(other.numbers);
        allNumbers.putAll(numbers);
        Map<Link, String> allLinks = new HashMap<>(other.links);
        allLinks.putAll(links);
        return new Behaviour(
                kind == Kind.UNSTATED ? other.kind : kind,
                description.isEmpty() ? other.description : description,
                Stream.concat(qualifiers.stream(), other.qualifiers.stream())
                        .distinct()
                        .toList(),
                allNumbers,
                holds == Holds.NOTHING ? other.holds : holds,
                state == State.FIXED ? other.state : state,
                allLinks,
                objection.isEmpty() ? other.objection : objection,
                conversation.isEmpty() ? other.conversation : conversation,
                staging.joinedWith(other.staging),
                Stream.concat(replies.stream(), other.replies.stream()).toList());
    }

    public Behaviour withKind(Kind newKind) {
        return new Behaviour(
                newKind,
                description,
                qualifiers,
                numbers,
                holds,
                state,
                links,
                objection,
                conversation,
                staging,
                replies);
    }

    public Behaviour withDescription(String newDescription) {
        return new Behaviour(
                kind,
                newDescription,
                qualifiers,
                numbers,
                holds,
                state,
                links,
                objection,
                conversation,
                staging,
                replies);
    }

    public Behaviour withQualifiers(List<String> newQualifiers) {
        return new Behaviour(
                kind,
                description,
                newQualifiers,
                numbers,
                holds,
                state,
                links,
                objection,
                conversation,
                staging,
                replies);
    }

    public Behaviour withNumbers(SortedMap<String, Integer> newNumbers) {
        return new Behaviour(
                kind,
                description,
                qualifiers,
                newNumbers,
                holds,
                state,
                links,
                objection,
                conversation,
                staging,
                replies);
    }

    public Behaviour withHolds(Holds newHolds) {
        return new Behaviour(
                kind,
                description,
                qualifiers,
                numbers,
                newHolds,
                state,
                links,
                objection,
                conversation,
                staging,
                replies);
    }

    public Behaviour withState(State newState) {
        return new Behaviour(
                kind,
                description,
                qualifiers,
                numbers,
                holds,
                newState,
                links,
                objection,
                conversation,
                staging,
                replies);
    }

    public Behaviour withObjection(String newObjection) {
        return new Behaviour(
                kind,
                description,
                qualifiers,
                numbers,
                holds,
                state,
                links,
                newObjection,
                conversation,
                staging,
                replies);
    }

    public Behaviour withConversation(String newConversation) {
        return new Behaviour(
                kind,
                description,
                qualifiers,
                numbers,
                holds,
                state,
                links,
                objection,
                newConversation,
                staging,
                replies);
    }

    public Behaviour withStaging(Staging newStaging) {
        return new Behaviour(
                kind,
                description,
                qualifiers,
                numbers,
                holds,
                state,
                links,
                objection,
                conversation,
                newStaging,
                replies);
    }

    public Behaviour withReplies(List<Reply> newReplies) {
        return new Behaviour(
                kind,
                description,
                qualifiers,
                numbers,
                holds,
                state,
                links,
                objection,
                conversation,
                staging,
                newReplies);
    }
}
