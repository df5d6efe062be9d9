package org.verbsmith.core.export.pack;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.verbsmith.core.agi.Dictionary;
import org.verbsmith.core.dictionary.Entry;
import org.verbsmith.core.dictionary.WordLists;
import org.verbsmith.engine.pack.Header;

/** The dictionary and the rooms' lists, as the bytes that follow the art. Most edits leave them alone. */
final class WordSection {
    private final List<Object> sources;
    private final Map<Integer, Integer> tables;
    private final Map<Entry, Integer> words;
    private final byte[] bytes;

    private WordSection(int start, Dictionary dictionary, WordLists lists, boolean guided) {
        sources = sourcesOf(start, dictionary, lists, guided);
        PackBuffer buffer = new PackBuffer(start, 0);
        WordTables writer = new WordTables(buffer, lists, guided, Map.of());
        tables = Map.of(
                Header.DICTIONARY,
                writer.dictionary(dictionary),
                Header.ROOM_WORDS,
                writer.rooms(),
                Header.ALL_WORDS,
                writer.all());
        words = writer.written();
        bytes = buffer.content().toArray();
    }

    /** {@code start} is the section's address. */
    static WordSection of(
            int start, Dictionary dictionary, WordLists lists, boolean guided, Optional<WordSection> earlier) {
        return earlier.filter(old -> old.sources.equals(sourcesOf(start, dictionary, lists, guided)))
                .orElseGet(() -> new WordSection(start, dictionary, lists, guided));
    }

    /** Appends the section to a buffer that has come to its address. Returns the writer for any further words. */
    WordTables appendTo(PackBuffer buffer, WordLists lists) {
        buffer.bytes(bytes);
        tables.forEach(buffer::set);
        return new WordTables(buffer, lists, false, words);
    }

    /** A guided game's phrases depend on its every test, so its section is never the same for two builds. */
    private static List<Object> sourcesOf(int start, Dictionary dictionary, WordLists lists, boolean guided) {
        return List.of(
                start,
                dictionary,
                guided ? lists : List.copyOf(lists.rooms()),
                lists.rooms().stream().map(lists::room).toList(),
                lists.elsewhere(),
                lists.all());
    }
}
