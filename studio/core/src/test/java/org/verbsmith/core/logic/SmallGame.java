package org.verbsmith.core.logic;

import java.util.List;
import java.util.stream.Stream;
import org.verbsmith.core.agi.Dictionary;
import org.verbsmith.core.agi.Inventory;
import org.verbsmith.core.agi.Logic;
import org.verbsmith.engine.opcode.AgiVersion;

/** The words and items that the language's tests compile against. It lacks "anyword" and "rol" on purpose. */
final class SmallGame {
    private static final Dictionary DICTIONARY = new Dictionary(List.of(
            new Dictionary.Word("the", 0),
            new Dictionary.Word("examine", 2),
            new Dictionary.Word("l", 2),
            new Dictionary.Word("look", 2),
            new Dictionary.Word("i.d. card", 11)));
    private static final Inventory INVENTORY = new Inventory(
            Stream.of("?", "Brass Key", "brass key")
                    .map(name -> new Inventory.Item(name, 0))
                    .toList(),
            16);

    static final LogicCompiler COMPILER = new LogicCompiler(AgiVersion.DEFAULT_V2, DICTIONARY, INVENTORY);
    static final Decompiler DECOMPILER = new Decompiler(AgiVersion.DEFAULT_V2, DICTIONARY, INVENTORY);

    private SmallGame() {}

    static Logic compile(String source) {
        Compilation result = COMPILER.compile("test.lgc", source);
        return result.logic().orElseThrow(() -> new AssertionError(result.problems() + " in\n" + source));
    }
}
