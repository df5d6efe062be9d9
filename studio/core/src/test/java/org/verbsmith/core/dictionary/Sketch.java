package org.verbsmith.core.dictionary;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.verbsmith.core.agi.Dictionary;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.agi.Inventory;
import org.verbsmith.core.agi.Logic;
import org.verbsmith.core.logic.Compilation;
import org.verbsmith.core.logic.LogicCompiler;
import org.verbsmith.engine.opcode.AgiVersion;

/** A game in a few lines: its groups, items and logics. */
final class Sketch {
    private final List<Dictionary.Word> words = new ArrayList<>();
    private final List<Inventory.Item> items = new ArrayList<>();
    private final SortedMap<Integer, String> sources = new TreeMap<>();

    /** Each group is its words between commas. */
    Sketch(String... groups) {
        for (int index = 0; index < groups.length; index++) {
            for (String word : groups[index].split(", ", -1)) {
                words.add(new Dictionary.Word(word, index + 2));
            }
        }
        words.sort(Comparator.comparing(Dictionary.Word::text));
        sources.put(0, "call.v(v0);");
    }

    Sketch item(String name) {
        items.add(new Inventory.Item(name, 0));
        return this;
    }

    /** Text may stand between bars, which reads better here than escaped quotes. */
    Sketch logic(int number, String source) {
        sources.put(number, source.replace('|', '"'));
        return this;
    }

    void remove(int logic) {
        sources.remove(logic);
    }

    Sketch room(int number, String source) {
        return logic(number, "draw.pic(v0); " + source);
    }

    Game game() {
        Dictionary dictionary = new Dictionary(List.copyOf(words));
        Inventory inventory = new Inventory(List.copyOf(items), 16);
        LogicCompiler compiler = new LogicCompiler(AgiVersion.DEFAULT_V2, dictionary, inventory);
        SortedMap<Integer, Logic> logics = new TreeMap<>();
        sources.forEach((number, source) -> {
            Compilation result = compiler.compile("test.lgc", source + "\nreturn();");
            logics.put(number, result.logic().orElseThrow(() -> new AssertionError(result.problems())));
        });
        return new Game(
                AgiVersion.DEFAULT_V2,
                dictionary,
                inventory,
                logics,
                new TreeMap<>(),
                new TreeMap<>(),
                new TreeMap<>(),
                new TreeMap<>());
    }

    WordLists lists() {
        return WordLists.of(game(), WordChoices.NONE);
    }

    List<String> verbs(int room) {
        return labels(lists().room(room).less().verbs());
    }

    List<String> nouns(int room) {
        return labels(lists().room(room).less().nouns());
    }

    static List<String> labels(List<Entry> entries) {
        return entries.stream().map(Entry::label).toList();
    }
}
