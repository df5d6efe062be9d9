package org.verbsmith.core.dictionary;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Which lists an edit to some logics has left as they were. */
final class Revision {
    private final Survey before;
    private final Survey after;
    private final WordChoices choices;

    /** The groups that the game now tests in other places of a command, or for the first time, or no more. */
    private final Set<Integer> recast = new HashSet<>();

    /** The groups that may go by other words than they did. */
    private final Set<Integer> retold = new HashSet<>();

    private Revision(Survey before, Survey after, WordChoices choices) {
        this.before = before;
        this.after = after;
        this.choices = choices;
        Set<Integer> logics = new HashSet<>(before.game().logics().keySet());
        logics.addAll(after.game().logics().keySet());
        for (int logic : logics) {
            Optional<Reading> old = before.findReading(logic);
            Optional<Reading> fresh = after.findReading(logic);
            if (!old.equals(fresh)) {
                evidence(fresh).differences(evidence(old)).forEach(retold::add);
                Stream.concat(old.stream(), fresh.stream())
                        .flatMap(reading -> reading.commands().stream())
                        .flatMap(List::stream)
                        .distinct()
                        .filter(this::hasOtherRoles)
                        .forEach(recast::add);
            }
        }
        retold.addAll(recast);
    }

    /** Empty if more has changed than logics. */
    static Optional<Revision> between(Survey before, Survey after, WordChoices choices) {
        boolean comparable = after.readsLike(before.game())
                && after.game().inventory().equals(before.game().inventory());
        return comparable ? Optional.of(new Revision(before, after, choices)) : Optional.empty();
    }

    boolean keepsAll() {
        return recast.isEmpty() && keepsFaces(Scope.GAME, retold);
    }

    /** Whether ties are bound to be settled as they were. */
    boolean keepsCounts() {
        return after.usage().equals(before.usage());
    }

    boolean keepsOwnWords(int room) {
        return keepsWords(room, calls -> calls.own(room));
    }

    boolean keepsRunningWords(int room) {
        return keepsWords(room, calls -> calls.running(room));
    }

    private boolean keepsWords(int room, Function<CallGraph, Set<Integer>> part) {
        Set<Integer> logics = part.apply(after.calls());
        return after.commonVerbs().equals(before.commonVerbs())
                && logics.equals(part.apply(before.calls()))
                && logics.stream().allMatch(logic -> after.reading(logic).isLike(before.reading(logic)))
                && keepsFaces(
                        Scope.room(room),
                        retold.stream()
                                .filter(group -> isOffered(group, logics))
                                .toList());
    }

    private boolean isOffered(int group, Set<Integer> logics) {
        return after.commonVerbs().contains(group)
                || logics.stream()
                        .anyMatch(logic -> after.reading(logic).evidence().tests(group));
    }

    private boolean keepsFaces(Scope scope, Collection<Integer> groups) {
        if (groups.isEmpty()) {
            return true;
        }
        Faces old = new Faces(before, choices, scope);
        Faces fresh = new Faces(after, choices, scope);
        return groups.stream().allMatch(group -> fresh.of(group).equals(old.of(group)));
    }

    private Evidence evidence(Optional<Reading> reading) {
        return reading.map(Reading::evidence).orElseGet(() -> new Evidence(after.lexicon()));
    }

    private boolean hasOtherRoles(int group) {
        return Stream.of(Role.values())
                .anyMatch(
                        role -> after.usage().has(group, role) != before.usage().has(group, role));
    }
}
