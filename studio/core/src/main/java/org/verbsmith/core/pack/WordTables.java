package org.verbsmith.core.pack;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.verbsmith.core.agi.AgiText;
import org.verbsmith.core.agi.Dictionary;
import org.verbsmith.core.dictionary.Entry;
import org.verbsmith.core.dictionary.RoomWords;
import org.verbsmith.core.dictionary.Said;
import org.verbsmith.core.dictionary.WordList;
import org.verbsmith.core.dictionary.WordLists;
import org.verbsmith.engine.pack.Pack;

/** Writes the dictionary and the picker's lists. */
final class WordTables {
    private static final int ROOMS = 256;

    private final Image image;
    private final WordLists lists;
    private final boolean guided;
    private final Map<Entry, Integer> words = new HashMap<>();
    private final Map<Integer, List<Said>> saidsByLogic;

    WordTables(Image image, WordLists lists, boolean guided) {
        this.image = image;
        this.lists = lists;
        this.guided = guided;
        this.saidsByLogic = lists.allHeard().stream()
                .filter(said -> guided && lists.canSatisfy(said))
                .collect(Collectors.groupingBy(Said::logic));
    }

    int dictionary(Dictionary dictionary) {
        List<Entry> sorted = dictionary.words().stream()
                .sorted(Comparator.comparing(word -> word.text().getBytes(AgiText.CHARSET), Arrays::compareUnsigned))
                .map(word -> new Entry(word.text(), word.text(), word.group()))
                .toList();
        return list(sorted);
    }

    int rooms() {
        int elsewhere = room(0, lists.elsewhere());
        return image.list(IntStream.range(0, ROOMS)
                .map(room -> lists.rooms().contains(room) ? room(room, lists.room(room)) : elsewhere)
                .toArray());
    }

    int all() {
        WordList all = lists.all();
        return image.record(list(all.verbs()), list(all.nouns()));
    }

    int item(int item) {
        return list(lists.itemWords(item));
    }

    private int room(int number, RoomWords room) {
        return image.record(
                list(room.less().verbs()),
                list(room.less().nouns()),
                list(room.more().verbs()),
                list(room.more().nouns()),
                guided ? phrases(number) : Pack.ABSENT);
    }

    private int phrases(int room) {
        List<List<Integer>> phrases = lists.runningLogics(room).stream()
                .flatMap(logic -> saidsByLogic.getOrDefault(logic, List.of()).stream())
                .map(Said::groups)
                .distinct()
                .toList();
        return image.list(phrases, groups -> image.list(groups, Integer::intValue));
    }

    int word(Entry entry) {
        return words.computeIfAbsent(
                entry, key -> image.record(entry.group(), image.text(entry.text()), image.text(entry.label())));
    }

    private int list(List<Entry> entries) {
        return image.list(entries, this::word);
    }
}
