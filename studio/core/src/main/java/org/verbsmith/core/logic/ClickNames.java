package org.verbsmith.core.logic;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.verbsmith.core.agi.Dictionary;
import org.verbsmith.core.things.Things;

/**
 * What {@code click} may name besides its verb.
 *
 * @param things the first word of each thing, by the thing's name
 * @param synonyms the names of the things that list each word, by the word in small letters
 * @param positions the groups of the words that say where or how
 * @param numbers the things' numbers, which logic names as it does variables
 */
public record ClickNames(
        Map<String, String> things, Map<String, Set<String>> synonyms, Set<Integer> positions, Set<String> numbers) {
    public static final ClickNames NONE = new ClickNames(Map.of(), Map.of(), Set.of(), Set.of());

    /** The game's own position words count besides those that {@code isEnglishPosition} knows. */
    public static ClickNames of(Things things, Dictionary dictionary, Predicate<String> isEnglishPosition) {
        Predicate<String> isPosition = isEnglishPosition.or(things.game().positions()::contains);
        Map<String, String> firstWords = new HashMap<>();
        Map<String, Set<String>> synonyms = new HashMap<>();
        for (String name : things.names()) {
            firstWords.put(name, things.wordsOf(name).get(0));
            things.wordsOf(name).stream()
                    .filter(isPosition.negate())
                    .forEach(word -> synonyms.computeIfAbsent(word.toLowerCase(Locale.ROOT), key -> new TreeSet<>())
                            .add(name));
        }
        return new ClickNames(
                firstWords,
                synonyms,
                dictionary.words().stream()
                        .filter(word -> isPosition.test(word.text()))
                        .map(Dictionary.Word::group)
                        .collect(Collectors.toSet()),
                things.numbers().keySet());
    }

    /** The thing of this name, or else all that have this among their words. An operand must mean just one. */
    public Set<String> meanings(String operand) {
        String name = operand.toLowerCase(Locale.ROOT);
        return things.containsKey(name) ? Set.of(name) : synonyms.getOrDefault(name, Set.of());
    }
}
