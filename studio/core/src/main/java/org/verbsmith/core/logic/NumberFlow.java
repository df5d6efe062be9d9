package org.verbsmith.core.logic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.problem.Place;
import org.verbsmith.core.project.text.TomlString;
import org.verbsmith.engine.opcode.ArgumentType;

/**
 * Follows the numbers in a game's source through its defines and variables, to tell which of them stand for a resource
 * or an item. Read all the source first, and then ask. Not thread-safe.
 */
public final class NumberFlow {
    /**
     * A number in the source, written out or named.
     *
     * @param define where the {@code #define} behind its name has the digits
     */
    public record Written(Place place, int value, Optional<Place> define, Supplier<NumberSense> sense) {}

    /** A comparison by size, and which values of its variable pass. */
    public record Bound(Place place, int limit, IntPredicate holds, Supplier<NumberSense> sense) {}

    /** A statement that works a value out, somewhere from {@code lowest} to {@code highest}. */
    public record Computed(Place place, int lowest, int highest, Supplier<NumberSense> sense) {}

    /**
     * A place where the interpreter gives the number of a room, view or item, and what the logic then uses that as.
     *
     * @param isCurrentRoom whether it is the number of the room that the logic runs in
     */
    public record Given(Place place, int logic, Symbol.Kind kind, boolean isCurrentRoom, Supplier<NumberSense> sense) {}

    /** A {@code #define} of a number or an item, with the place of its value. */
    public record Defined(String name, Place place, int value, boolean isItem) {}

    /** A variable that is used as this kind, and may still have the 0 that it starts with. */
    public record Unset(Place place, Symbol.Kind kind) {}

    final List<Unset> unset = new ArrayList<>();
    final List<Written> written = new ArrayList<>();
    final List<Bound> bounds = new ArrayList<>();
    final List<Computed> computed = new ArrayList<>();
    final List<Given> given = new ArrayList<>();

    /** The two sides of each test of one variable against another. */
    final List<List<HeldValue>> pairs = new ArrayList<>();

    final List<HeldValue> values = new ArrayList<>();
    final Vocabulary vocabulary;
    final Manual manual;

    private final Function<String, Optional<String>> files;
    private final Set<Defined> defined = new LinkedHashSet<>();
    private final List<FlowReader> readers = new ArrayList<>();
    private final Map<Integer, FlowReader> logics = new HashMap<>();
    private final Map<String, Preprocessor.Unit> units = new HashMap<>();

    /** {@code files} gives a file's text by its path. */
    public NumberFlow(Game game, Function<String, Optional<String>> files) {
        this.files = files;
        vocabulary = new Vocabulary(game.dictionary(), game.inventory());
        manual = new Manual(game.version());
    }

    public void readLogic(int number, String path) {
        Preprocessor.Unit unit = unit(path);
        FlowReader reader = reader(number, path);
        reader.read(new Parser(unit.tokens(), new Diagnostics()).logic());
        reader.readMessages(unit.messages());
        logics.put(number, reader);
        for (Preprocessor.Define define : unit.defines()) {
            Value.Numbered.parse(define.value().text())
                    .filter(value -> value.type() == ArgumentType.NUMBER || value.type() == ArgumentType.ITEM)
                    .ifPresent(value -> defined.add(new Defined(
                            define.name().text(),
                            define.value().place(),
                            value.number(),
                            value.type() == ArgumentType.ITEM)));
        }
    }

    /** Reads a condition of another file, in the names of the logic at {@code path}. */
    public void readCondition(int logic, String path, TomlString condition) {
        List<Syntax.Term> terms = new Parser(tokens("(", condition, ")"), new Diagnostics()).conditionAlone();
        reader(logic, path).readCondition(terms);
    }

    /** Reads an assignment of another file, in the names of the logic at {@code path}. */
    public void readAssignment(int logic, String path, TomlString assignment) {
        reader(logic, path).read(new Parser(tokens(";", assignment, ";"), new Diagnostics()).logic());
    }

    /** Reads a number or a name of another file, which is known to stand for this kind. */
    public void readOperand(int logic, String path, String word, Place place, Symbol.Kind kind) {
        reader(logic, path).use(new Syntax.Operand(List.of(new Token(Token.Kind.WORD, word, place)), false), kind);
    }

    /** Joins the values that leave each logic to those that the others begin with. Call it once, after reading. */
    public void link() {
        Map<Integer, List<HeldValue>> leaving = new HashMap<>();
        Set<HeldValue> passed = new HashSet<>();
        for (FlowReader reader : readers) {
            reader.leaving().forEach((variable, held) -> {
                leaving.computeIfAbsent(variable, key -> new ArrayList<>()).addAll(held);
                reader.entry(variable)
                        .ifPresent(entry -> held.forEach(value -> value.flowTo(entry, HeldValue.Reach.NEAR)));
            });
            reader.passing()
                    .forEach((callee, state) ->
                            state.forEach((variable, held) -> Optional.ofNullable(logics.get(callee))
                                    .flatMap(called -> called.entry(variable))
                                    .ifPresent(entry -> {
                                        held.forEach(value -> value.flowTo(entry, HeldValue.Reach.NEAR));
                                        passed.add(entry);
                                    })));
        }
        leaving.forEach((variable, held) -> {
            // One value stands between the logics, so that the links grow with their sum and not their product.
            HeldValue shared = new HeldValue();
            held.forEach(value -> value.flowTo(shared, HeldValue.Reach.FAR));
            readers.forEach(reader -> reader.entry(variable)
                    .ifPresent(entry -> shared.flowTo(
                            entry,
                            passed.contains(entry) || reader.leaving().containsKey(variable)
                                    ? HeldValue.Reach.REMOTE
                                    : HeldValue.Reach.FAR)));
        });
        likenPairs();
    }

    public List<Written> written() {
        return Collections.unmodifiableList(written);
    }

    public List<Bound> bounds() {
        return Collections.unmodifiableList(bounds);
    }

    public List<Computed> computed() {
        return Collections.unmodifiableList(computed);
    }

    public List<Given> given() {
        return Collections.unmodifiableList(given);
    }

    public List<Unset> unset() {
        return Collections.unmodifiableList(unset);
    }

    public Set<Defined> defined() {
        return Collections.unmodifiableSet(defined);
    }

    /** A variable that is tested against one that holds a room holds a room too, and so for the other kinds. */
    private void likenPairs() {
        Map<HeldValue, Symbol.Kind> learned = new HashMap<>();
        for (List<HeldValue> pair : pairs) {
            for (int side = 0; side < 2; side++) {
                Set<Symbol.Kind> kinds = pair.get(side).arriving().sure();
                if (kinds.size() == 1 && !kinds.contains(Symbol.Kind.NUMBER)) {
                    learned.put(pair.get(1 - side), kinds.iterator().next());
                }
            }
        }
        learned.forEach(HeldValue::useAs);
        values.forEach(HeldValue::forget);
    }

    private FlowReader reader(int logic, String path) {
        FlowReader reader = new FlowReader(this, logic, unit(path));
        readers.add(reader);
        return reader;
    }

    private Preprocessor.Unit unit(String path) {
        return units.computeIfAbsent(
                path,
                key -> new Preprocessor(files, new Diagnostics())
                        .read(path, files.apply(path).orElse("")));
    }

    private static List<Token> tokens(String before, TomlString code, String after) {
        Place start = code.placeOf(0, 0);
        List<Token> tokens = new ArrayList<>(List.of(new Token(Token.Kind.SYMBOL, before, start)));
        for (Token token : Scanner.scan(When.FILE, code.value())) {
            if (token.kind() != Token.Kind.COMMENT && token.kind() != Token.Kind.END) {
                tokens.add(new Token(
                        token.kind(),
                        token.text(),
                        code.placeOf(token.place().start(), token.place().length())));
            }
        }
        tokens.add(new Token(Token.Kind.SYMBOL, after, start));
        tokens.add(new Token(Token.Kind.END, "", start));
        return tokens;
    }
}
