package org.verbsmith.core.dictionary;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Tells which rooms an edit to some logics has left with the same words, since ranking them is most of a build's time.
 */
final class SurveyChange {
    private final Survey before;
    private final Survey after;
    private final WordChoices choices;

    /** The groups that may now be shown by other words, or in another list. */
    private final Set<Integer> doubtful = new HashSet<>();

    /** The two surveys must have the same dictionary and items. */
    SurveyChange(Survey before, Survey after, WordChoices choices) {
        this.before = before;
        this.after = after;
        this.choices = choices;
        // A logic is missing while it has an error, as it does most of the time while an author types.
        Set<Integer> logics = new HashSet<>(before.game().logics().keySet());
        logics.addAll(after.game().logics().keySet());
        for (int logic : logics) {
            if (!after.findWords(logic).equals(before.findWords(logic))) {
                evidence(after, logic).differences(evidence(before, logic)).forEach(doubtful::add);
            }
        }
        after.lexicon().groups().stream().filter(this::hasOtherRoles).forEach(doubtful::add);
    }

    /** Whether the list of all words stays as it was. */
    boolean keepsAll() {
        return after.usage().groups().equals(before.usage().groups()) && showsSameWords(Scope.GAME, doubtful.stream());
    }

    boolean keepsTiers(int room) {
        Set<Integer> logics = after.calls().running(room);
        return after.commonVerbs().equals(before.commonVerbs())
                && logics.equals(before.calls().running(room))
                && after.calls().own(room).equals(before.calls().own(room))
                && logics.stream().allMatch(logic -> after.reading(logic).isLike(before.reading(logic)))
                && showsSameWords(Scope.room(room), doubtful.stream().filter(group -> isOffered(group, logics)));
    }

    private boolean isOffered(int group, Set<Integer> logics) {
        return after.commonVerbs().contains(group)
                || logics.stream()
                        .anyMatch(logic -> after.reading(logic).wordCounts().tests(group));
    }

    private boolean showsSameWords(Scope scope, Stream<Integer> doubted) {
        List<Integer> groups = doubted.toList();
        if (groups.isEmpty()) {
            return true;
        }
        ShownWords old = new ShownWords(before, choices, scope);
        ShownWords fresh = new ShownWords(after, choices, scope);
        return groups.stream()
                .allMatch(group -> !hasOtherRoles(group) && fresh.of(group).equals(old.of(group)));
    }

    private static WordCounts evidence(Survey survey, int logic) {
        return survey.findWords(logic).map(LogicWords::wordCounts).orElseGet(() -> new WordCounts(survey.lexicon()));
    }

    private boolean hasOtherRoles(int group) {
        return Stream.of(Role.values())
                .anyMatch(
                        role -> after.usage().has(group, role) != before.usage().has(group, role));
    }
}
