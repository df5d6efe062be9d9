package org.verbsmith.core.dictionary;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Builds one room's Less and More, in tiers: its own words, the game's usual ones, then the rest. */
final class RoomLister {
    /** The very commonest verbs lead in every room, so that a player's thumb learns where they are. */
    private static final int LEADING_VERBS = 2;

    private final Survey survey;
    private final WordChoices choices;
    private final int room;
    private final Faces faces;
    private final Map<Role, Set<Entry>> lists = new EnumMap<>(Role.class);

    RoomLister(Survey survey, WordChoices choices, int room, Faces faces) {
        this.survey = survey;
        this.choices = choices;
        this.room = room;
        this.faces = faces;
    }

    RoomWords list() {
        List<Reading> running = survey.runningReadings(room);
        Usage own = new Usage(survey.seemlyCommands(survey.ownReadings(room)));
        Usage general = new Usage(survey.seemlyCommands(running));
        add(own.groups().isEmpty() ? general : own, survey.commonVerbs());
        WordList less = new WordList(ordered(Role.VERB, List.of()), ordered(Role.NOUN, List.of()));
        add(general, List.of());
        List<List<Integer>> all =
                running.stream().flatMap(reading -> reading.commands().stream()).toList();
        add(new Usage(all), List.of());
        if (!all.isEmpty() && lists.values().stream().allMatch(Set::isEmpty)) {
            addAnyWord();
        }
        return new RoomWords(less, new WordList(ordered(Role.VERB, less.verbs()), ordered(Role.NOUN, less.nouns())));
    }

    /** Each group's best word comes before any group's second, since those only say the same in other words. */
    private void add(Usage usage, List<Integer> extraVerbs) {
        Set<Integer> groups = usage.groups();
        groups.addAll(extraVerbs);
        for (Role role : Role.values()) {
            List<List<Entry>> ranked = groups.stream()
                    .map(group -> entries(group, role, usage, extraVerbs.contains(group)))
                    .filter(entries -> !list(role).containsAll(entries))
                    .sorted(Comparator.comparing(entries -> entries.get(0).group(), likeliestFirst(usage, role)))
                    .toList();
            ranked.forEach(entries -> list(role).add(entries.get(0)));
            ranked.forEach(list(role)::addAll);
        }
    }

    /** A common verb that the room never tests takes one cell, unless the author gave it more. */
    private List<Entry> entries(int group, Role role, Usage usage, boolean commonVerb) {
        List<Entry> entries = faces.entries(group, role, usage.has(group, role) || (commonVerb && role == Role.VERB));
        return entries.size() > 1 && usage.count(group) == 0 && !faces.isOverridden(group)
                ? entries.subList(0, 1)
                : entries;
    }

    private Comparator<Integer> likeliestFirst(Usage usage, Role role) {
        List<Integer> leading = survey.commonVerbs().stream()
                .limit(role == Role.VERB ? LEADING_VERBS : 0)
                .toList();
        return Comparator.<Integer>comparingInt(
                        group -> leading.contains(group) ? leading.indexOf(group) : leading.size())
                .thenComparing(survey.lexicon()::isRude)
                .thenComparingInt(group -> -usage.briefCount(group, role))
                .thenComparingInt(group -> -usage.count(group, role))
                .thenComparingInt(group -> -usage.count(group))
                .thenComparingInt(group -> -survey.usage().count(group, role))
                .thenComparingInt(group -> group);
    }

    /** Tests that are all wildcards still need some word to pick. */
    private void addAnyWord() {
        Lexicon lexicon = survey.lexicon();
        lexicon.groups().stream()
                .filter(group -> lexicon.isPickable(group) && !lexicon.isRude(group))
                .flatMap(group -> lexicon.words(group).stream()
                        .filter(word -> !faces.isHidden(word))
                        .map(word -> faces.entry(word, group)))
                .findFirst()
                .ifPresent(list(Role.VERB)::add);
    }

    /** The entries so far, after those whose places are already fixed, and in the author's order. */
    private List<Entry> ordered(Role role, List<Entry> fixed) {
        Set<Entry> ordered = new LinkedHashSet<>(fixed);
        List<String> order = choices.order(Scope.room(room), role);
        for (String word : order) {
            // The order names a word, but in another room its group may show a different one.
            int group = survey.lexicon().groupOf(word);
            list(role).stream()
                    .filter(entry -> entry.text().equals(word))
                    .findFirst()
                    .or(() -> list(role).stream()
                            .filter(entry -> entry.group() == group)
                            .findFirst())
                    .ifPresent(ordered::add);
        }
        ordered.addAll(list(role));
        return List.copyOf(ordered);
    }

    private Set<Entry> list(Role role) {
        return lists.computeIfAbsent(role, key -> new LinkedHashSet<>());
    }
}
