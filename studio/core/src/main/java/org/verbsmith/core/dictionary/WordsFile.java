package org.verbsmith.core.dictionary;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.verbsmith.core.agi.Dictionary;
import org.verbsmith.core.agi.Dictionary.Word;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.text.TomlFile;
import org.verbsmith.core.text.TomlFile.Section;

/** The project's {@code words.toml}. */
public final class WordsFile {
    public static final String PATH = "words.toml";

    private static final int HIGHEST_GROUP = 0xFFFF;

    private WordsFile() {}

    public static String format(Dictionary dictionary) {
        SortedMap<Integer, List<String>> groups = new TreeMap<>();
        SortedMap<String, List<Integer>> groupsOfWord = new TreeMap<>();
        for (Word word : dictionary.words()) {
            groups.computeIfAbsent(word.group(), group -> new ArrayList<>()).add(TomlFile.quote(word.text()));
            groupsOfWord.computeIfAbsent(word.text(), text -> new ArrayList<>()).add(word.group());
        }
        groupsOfWord.values().removeIf(numbers -> Set.copyOf(numbers).size() == 1);

        StringBuilder text =
                new StringBuilder("# The words of a group mean the same to the game. Group 0 is ignored.\n[groups]\n");
        groups.forEach((group, words) -> text.append(group + " = " + words + "\n"));
        if (!groupsOfWord.isEmpty()) {
            text.append(
                    "\n# Words that stand in several groups, in the order in which the parser meets them.\n[duplicates]\n");
            groupsOfWord.forEach((word, numbers) -> text.append(TomlFile.quote(word) + " = " + numbers + "\n"));
        }
        return text.toString();
    }

    /** The words come sorted, as in a game's own file. A faulty entry is reported and left out. */
    public static Dictionary parse(String text, List<Problem> problems) {
        Section root = new TomlFile(PATH, text, problems).root();
        Section groups = root.section("groups");
        List<Word> words = new ArrayList<>();
        for (String key : groups.keys()) {
            groups.keyAsNumber(key, HIGHEST_GROUP)
                    .ifPresent(group -> groups.strings(key).stream()
                            .filter(word -> isStorable(groups, key, word))
                            .forEach(word -> words.add(new Word(word, group))));
        }
        Section duplicates = root.section("duplicates");
        Map<String, List<Long>> order =
                duplicates.keys().stream().collect(Collectors.toMap(word -> word, duplicates::numbers));
        words.sort(Comparator.comparing(Word::text)
                .thenComparingInt(
                        word -> order.getOrDefault(word.text(), List.of()).lastIndexOf((long) word.group())));
        return new Dictionary(List.copyOf(words));
    }

    private static boolean isStorable(Section groups, String key, String word) {
        boolean storable = !word.isEmpty() && word.chars().allMatch(character -> character < 0x80);
        if (!storable) {
            groups.error(
                    key, "A word must be one or more ASCII characters, which " + TomlFile.quote(word) + " is not.");
        }
        return storable;
    }
}
