package org.verbsmith.core.dictionary;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.verbsmith.core.agi.Dictionary;
import org.verbsmith.engine.opcode.Bytecode;

/** A dictionary, indexed by group and by word. */
final class Lexicon {

    private final SortedMap<Integer, List<String>> groups = new TreeMap<>();
    private final Map<String, Integer> groupOf = new HashMap<>();
    private final Map<String, Flaw> flaws = new HashMap<>();
    private final Map<String, List<Integer>> singularGroups = new ConcurrentHashMap<>();
    private final Set<Integer> rude = new HashSet<>();

    Lexicon(Dictionary dictionary) {
        for (Dictionary.Word word : dictionary.words()) {
            if (!word.text().isBlank()) {
                groups.computeIfAbsent(word.group(), group -> new ArrayList<>()).add(word.text());
                groupOf.putIfAbsent(word.text(), word.group());
            }
        }
        groups.forEach((group, words) -> {
            words.forEach(word -> flaws.putIfAbsent(word, Flaw.of(word, words)));
            if (words.stream().filter(English.RUDE::has).count() * 2 > words.size()) {
                rude.add(group);
            }
        });
    }

    Set<Integer> groups() {
        return groups.keySet();
    }

    List<String> words(int group) {
        return groups.getOrDefault(group, List.of());
    }

    /** An unknown word counts as an ignored one. */
    int groupOf(String word) {
        return groupOf.getOrDefault(word, Bytecode.IGNORED_WORD);
    }

    /** The other groups that hold a singular of the word, unless it is a noun in its own right. */
    List<Integer> singularGroups(String word) {
        return singularGroups.computeIfAbsent(
                word,
                plural -> English.singulars(plural).stream()
                        .map(this::groupOf)
                        .filter(group -> group != groupOf(plural) && !English.NOUNS.has(plural))
                        .toList());
    }

    Flaw flaw(String word) {
        return flaws.getOrDefault(word, Flaw.NONE);
    }

    /** Whether a player can give this group by a word of its own. */
    boolean isPickable(int group) {
        return group != Bytecode.IGNORED_WORD
                && group != Bytecode.ANY_WORD
                && group != Bytecode.REST_OF_LINE
                && groups.containsKey(group);
    }

    boolean canSatisfy(Said said) {
        List<Integer> required = said.required();
        return !said.groups().isEmpty()
                && required.size() <= Said.MAX_WORDS
                && required.stream().allMatch(group -> group == Bytecode.ANY_WORD || isPickable(group));
    }

    boolean isRude(int group) {
        return rude.contains(group);
    }
}
