package org.verbsmith.core.dictionary;

import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds one room's Less and More, in tiers: its own words, the game's usual ones, then the rest. */
final class RoomLister {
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
        Set<List<Integer>> own = survey.seemlyCommands(survey.ownReadings(room));
        Set<List<Integer>> general = survey.seemlyCommands(running);
        List<List<Integer>> common = survey.commonVerbs().stream().map(List::of).toList();
        add(new Usage(own).groups().isEmpty() ? general : own, common);
        WordList less = new WordList(ordered(Role.VERB, List.of()), ordered(Role.NOUN, List.of()));
        add(general, List.of());
        Set<List<Integer>> all =
                running.stream().flatMap(reading -> reading.commands().stream()).collect(Collectors.toSet());
        add(all, List.of());
        if (!all.isEmpty() && lists.values().stream().allMatch(Set::isEmpty)) {
            addAnyWord();
        }
        return new RoomWords(less, new WordList(ordered(Role.VERB, less.verbs()), ordered(Role.NOUN, less.nouns())));
    }

    /** Each group's best word comes before any group's second, since those only say the same in other words. */
    private void add(Collection<List<Integer>> commands, Collection<List<Integer>> extra) {
        Usage usage = new Usage(commands);
        Usage offered =
                new Usage(Stream.concat(commands.stream(), extra.stream()).toList());
        Set<Integer> groups = offered.groups();
        for (Role role : Role.values()) {
            List<List<Entry>> ranked = groups.stream()
                    .sorted(likeliestFirst(usage, role))
                    .map(group -> faces.entries(group, role, offered))
                    .filter(entries -> !entries.isEmpty())
                    .toList();
            ranked.forEach(entries -> list(role).add(entries.get(0)));
            ranked.forEach(list(role)::addAll);
        }
    }

    private Comparator<Integer> likeliestFirst(Usage usage, Role role) {
        return Comparator.<Integer>comparingInt(group -> -usage.count(group, role))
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
