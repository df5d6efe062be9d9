package org.verbsmith.core.export.pack;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.verbsmith.core.agi.AgiText;
import org.verbsmith.core.agi.Dictionary;
import org.verbsmith.core.dictionary.Entry;
import org.verbsmith.core.dictionary.Role;
import org.verbsmith.core.dictionary.RoomWords;
import org.verbsmith.core.dictionary.Said;
import org.verbsmith.core.dictionary.WordList;
import org.verbsmith.core.dictionary.WordLists;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.pack.WordRecords.AllWordsFields;
import org.verbsmith.engine.pack.WordRecords.RoomWordsFields;
import org.verbsmith.engine.pack.WordRecords.WordFields;

/** Writes the dictionary and the picker's lists. */
final class WordTables {
    private static final int ROOMS = 256;

    private final PackBuffer buffer;
    private final WordLists lists;
    private final boolean guided;
    private final Map<Entry, Integer> earlier;
    private final Map<Entry, Integer> words = new HashMap<>();
    private final Map<Integer, List<Said>> saidsByLogic;

    /** {@code earlier} has the addresses of the words that are in the pack already. */
    WordTables(PackBuffer buffer, WordLists lists, boolean guided, Map<Entry, Integer> earlier) {
        this.earlier = earlier;
        this.buffer = buffer;
        this.lists = lists;
        this.guided = guided;
        this.saidsByLogic = guided
                ? lists.allHeard().stream().filter(lists::canSatisfy).collect(Collectors.groupingBy(Said::logic))
                : Map.of();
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
        return buffer.list(IntStream.range(0, ROOMS)
                .map(room -> lists.rooms().contains(room) ? room(room, lists.room(room)) : elsewhere)
                .toArray());
    }

    int all() {
        WordList all = lists.all();
        return buffer.record(AllWordsFields.COUNT)
                .set(AllWordsFields.VERBS, list(all.verbs()))
                .set(AllWordsFields.NOUNS, list(all.nouns()))
                .write();
    }

    int item(int item) {
        return list(lists.itemWords(item));
    }

    private int room(int number, RoomWords room) {
        return buffer.record(RoomWordsFields.COUNT)
                .set(RoomWordsFields.LESS_VERBS, list(room.less().verbs()))
                .set(RoomWordsFields.LESS_NOUNS, list(room.less().nouns()))
                .set(RoomWordsFields.MORE_VERBS, list(room.more().verbs()))
                .set(RoomWordsFields.MORE_NOUNS, list(room.more().nouns()))
                .set(RoomWordsFields.PHRASES, guided ? phrases(number) : Pack.ABSENT)
                .write();
    }

    private int phrases(int room) {
        List<List<Integer>> phrases = Stream.concat(phrasesOf(lists.runningLogics(room)), decoyPhrases(room))
                .distinct()
                .toList();
        return buffer.list(phrases, groups -> buffer.list(groups, Integer::intValue));
    }

    private Stream<List<Integer>> phrasesOf(Set<Integer> logics) {
        return logics.stream()
                .flatMap(logic -> saidsByLogic.getOrDefault(logic, List.of()).stream())
                .map(Said::groups);
    }

    /** The room's own phrases with a decoy for their verb or last noun, so that the guide keeps decoys on offer. */
    private Stream<List<Integer>> decoyPhrases(int room) {
        return Stream.of(Role.values())
                .flatMap(role -> lists.decoys(room, role).stream()
                        .flatMap(decoy -> phrasesOf(lists.ownLogics(room))
                                .filter(phrase -> role == Role.VERB || phrase.size() > 1)
                                .map(phrase -> {
                                    List<Integer> decoyed = new ArrayList<>(phrase);
                                    decoyed.set(role == Role.VERB ? 0 : phrase.size() - 1, decoy.group());
                                    return decoyed;
                                })));
    }

    Map<Entry, Integer> written() {
        return words;
    }

    int word(Entry entry) {
        Integer known = earlier.get(entry);
        return known != null
                ? known
                : words.computeIfAbsent(
                        entry,
                        key -> buffer.record(WordFields.COUNT)
                                .set(WordFields.GROUP, entry.group())
                                .set(WordFields.TEXT, buffer.text(entry.text()))
                                .set(WordFields.LABEL, buffer.text(entry.label()))
                                .write());
    }

    private int list(List<Entry> entries) {
        return buffer.list(entries, this::word);
    }
}
