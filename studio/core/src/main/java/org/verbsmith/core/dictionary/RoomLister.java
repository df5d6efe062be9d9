package org.verbsmith.core.dictionary;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Sorts what one of a room's two lists offers into tiers: the room's own words, the game's usual ones, the rest. */
final class RoomLister {
    /** The very commonest verbs lead in every room, so that a player's thumb learns where they are. */
    private static final int LEADING_VERBS = 2;

    private final Survey survey;
    private final Faces faces;
    private final Role role;
    private final List<Tier> tiers = new ArrayList<>();
    private final Map<Integer, List<Entry>> offered = new HashMap<>();

    private RoomLister(Survey survey, Faces faces, Role role) {
        this.survey = survey;
        this.faces = faces;
        this.role = role;
    }

    static RoomTiers list(Survey survey, int room, Faces faces) {
        List<Reading> running = survey.runningReadings(room);
        Usage own = new Usage(seemlyCommands(survey.ownReadings(room)));
        Usage general = new Usage(seemlyCommands(running));
        List<List<Integer>> commands =
                running.stream().flatMap(reading -> reading.commands().stream()).toList();
        Usage all = new Usage(commands);
        RoomLister verbs = new RoomLister(survey, faces, Role.VERB);
        RoomLister nouns = new RoomLister(survey, faces, Role.NOUN);
        for (RoomLister lister : List.of(verbs, nouns)) {
            lister.addTier(own.groups().isEmpty() ? general : own, survey.commonVerbs());
            lister.addTier(general, List.of());
            lister.addTier(all, List.of());
        }
        if (!commands.isEmpty() && verbs.offered.isEmpty() && nouns.offered.isEmpty()) {
            verbs.addAnyWord();
        }
        return new RoomTiers(room, List.copyOf(verbs.tiers), List.copyOf(nouns.tiers));
    }

    private static Set<List<Integer>> seemlyCommands(List<Reading> logics) {
        return logics.stream()
                .flatMap(reading -> reading.seemlyCommands().stream())
                .collect(Collectors.toSet());
    }

    private void addTier(Usage usage, List<Integer> extraVerbs) {
        Set<Integer> groups = new HashSet<>(usage.groups());
        groups.addAll(extraVerbs);
        List<Tier.Candidate> candidates = new ArrayList<>();
        for (int group : groups) {
            List<Entry> present = offered.getOrDefault(group, List.of());
            if (present.size() == faces.of(group).in(role).size()) {
                continue;
            }
            Usage.Counts counts = usage.of(group);
            List<Entry> entries = entries(group, counts, extraVerbs.contains(group));
            List<Entry> added = new ArrayList<>(entries);
            added.removeAll(present);
            if (!added.isEmpty()) {
                boolean hasBest = !present.contains(entries.get(0));
                candidates.add(new Tier.Candidate(
                        group, lead(group), survey.lexicon().isRude(group), counts, List.copyOf(added), hasBest));
                added.addAll(present);
                offered.put(group, added);
            }
        }
        tiers.add(new Tier(role, candidates));
    }

    /** A common verb that the room never tests takes one cell, unless the author gave it more. */
    private List<Entry> entries(int group, Usage.Counts counts, boolean commonVerb) {
        List<Entry> entries = faces.entries(group, role, counts.in(role) > 0 || (commonVerb && role == Role.VERB));
        return entries.size() > 1 && counts.total() == 0 && !faces.isOverridden(group)
                ? entries.subList(0, 1)
                : entries;
    }

    private int lead(int group) {
        int place = role == Role.VERB ? survey.commonVerbs().indexOf(group) : -1;
        return place < 0 ? LEADING_VERBS : Math.min(place, LEADING_VERBS);
    }

    /** Tests that are all wildcards still need some word to pick. */
    private void addAnyWord() {
        Lexicon lexicon = survey.lexicon();
        List<Tier.Candidate> first = lexicon.groups().stream()
                .filter(group -> lexicon.isPickable(group) && !lexicon.isRude(group))
                .flatMap(group -> lexicon.words(group).stream()
                        .filter(word -> !faces.isHidden(word))
                        .map(word -> List.of(faces.entry(word, group)))
                        .map(entries -> new Tier.Candidate(group, 0, false, Usage.UNUSED, entries, true)))
                .limit(1)
                .toList();
        tiers.add(new Tier(role, first));
    }
}
