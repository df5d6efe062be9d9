package org.verbsmith.core.dictionary;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What an edit to some logics has changed between two surveys. */
final class Revision {
    private final Survey before;
    private final Survey after;
    private final Set<Integer> recast = new HashSet<>();
    private final Set<Integer> retold = new HashSet<>();

    private Revision(Survey before, Survey after) {
        this.before = before;
        this.after = after;
        for (int logic : after.game().logics().keySet()) {
            Reading old = before.reading(logic);
            Reading fresh = after.reading(logic);
            if (!old.equals(fresh)) {
                fresh.evidence().differences(old.evidence()).forEach(retold::add);
                Stream.of(old, fresh)
                        .flatMap(reading -> reading.commands().stream())
                        .flatMap(List::stream)
                        .filter(this::hasOtherRoles)
                        .forEach(recast::add);
            }
        }
        retold.addAll(recast);
    }

    /** Empty if more has changed than the insides of logics. */
    static Optional<Revision> between(Survey before, Survey after) {
        return after.readsLike(before.game())
                        && after.game().inventory().equals(before.game().inventory())
                        && after.game()
                                .logics()
                                .keySet()
                                .equals(before.game().logics().keySet())
                ? Optional.of(new Revision(before, after))
                : Optional.empty();
    }

    /** Whether the game tests each group where it did: first, later, both or nowhere. */
    boolean keepsRoles() {
        return recast.isEmpty();
    }

    /** Whether ties are bound to be settled as they were. */
    boolean keepsCounts() {
        return after.usage().equals(before.usage());
    }

    /** Whether a room offers the groups that it did, for the same commands. */
    boolean keepsCommands(int room) {
        return after.commonVerbs().equals(before.commonVerbs())
                && after.calls().own(room).equals(before.calls().own(room))
                && after.calls().running(room).equals(before.calls().running(room))
                && Stream.of(after.calls().own(room), after.calls().running(room))
                        .flatMap(Set::stream)
                        .allMatch(logic -> after.reading(logic).isLike(before.reading(logic)));
    }

    /** The groups that may go by other words than they did. */
    Collection<Integer> retold() {
        return retold;
    }

    /** Those of them that a room may offer. */
    Collection<Integer> retoldIn(int room) {
        List<Reading> logics = Stream.concat(after.ownReadings(room).stream(), after.runningReadings(room).stream())
                .toList();
        return retold.stream()
                .filter(group -> after.commonVerbs().contains(group)
                        || logics.stream().anyMatch(logic -> logic.evidence().tests(group)))
                .toList();
    }

    private boolean hasOtherRoles(int group) {
        return Stream.of(Role.values())
                .anyMatch(
                        role -> after.usage().has(group, role) != before.usage().has(group, role));
    }
}
