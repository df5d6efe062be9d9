package org.verbsmith.core.logic;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.verbsmith.core.logic.Symbol.Kind;
import org.verbsmith.core.logic.Syntax.Operand;
import org.verbsmith.core.problem.Place;
import org.verbsmith.engine.opcode.Action;
import org.verbsmith.engine.opcode.ArgumentType;
import org.verbsmith.engine.opcode.Condition;

/** Walks one logic, or one condition or effect, and tells a {@link NumberFlow} where its values come from and go. */
final class FlowReader {
    private static final int HIGHEST = 255;
    private static final int CHOSEN_ITEM = 25;
    private static final int FIRST_FREE_VARIABLE = 27;
    private static final Pattern ITEM_CODE = Pattern.compile("%o(\\d{1,3})");

    /** By the name that the manual gives to a command's parameter. */
    private static final Map<String, Kind> PARAMETERS = Map.of(
            "room",
            Kind.LOGIC,
            "logic",
            Kind.LOGIC,
            "picture",
            Kind.PICTURE,
            "view",
            Kind.VIEW,
            "sound",
            Kind.SOUND,
            "item",
            Kind.ITEM);

    /** The interpreter's variables: the room, the previous room, ego's view and the item chosen in the inventory. */
    private static final Map<Integer, Kind> RESERVED =
            Map.of(0, Kind.LOGIC, 1, Kind.LOGIC, 16, Kind.VIEW, CHOSEN_ITEM, Kind.ITEM);

    private final NumberFlow flow;
    private final int logic;
    private final Defines defines;
    private final Literals literals;
    private final Map<Integer, HeldValue> entries = new HashMap<>();
    private final Map<Integer, Set<HeldValue>> leaving = new HashMap<>();
    private final Map<Integer, Map<Integer, Set<HeldValue>>> passing = new HashMap<>();
    private final Map<String, FlowState> labels = new HashMap<>();
    private final IdentityHashMap<Operand, HeldValue> assigned = new IdentityHashMap<>();
    private FlowState state = new FlowState();
    private boolean labelsGrew;
    private boolean assignsChosenItem;
    private boolean opensInventory;

    /** Off during the passes that only find out what reaches each label. */
    private boolean recording = true;

    FlowReader(NumberFlow flow, int logic, Preprocessor.Unit unit) {
        this.flow = flow;
        this.logic = logic;
        defines = new Defines(unit, new Diagnostics());
        literals = new Literals(unit.dialect(), new Diagnostics());
    }

    void read(List<Syntax.Statement> statements) {
        recording = false;
        do {
            labelsGrew = false;
            pass(statements);
        } while (labelsGrew);
        recording = true;
        pass(statements);
    }

    void readCondition(List<Syntax.Term> terms) {
        terms.forEach(term -> term.tests().forEach(test -> check(test.check())));
    }

    void readMessages(List<Preprocessor.Message> messages) {
        state = new FlowState();
        messages.forEach(message -> message.pieces().forEach(this::readItemCodes));
    }

    /** What a variable holds when the logic begins, if the logic ever reads that. */
    Optional<HeldValue> entry(int variable) {
        return Optional.ofNullable(entries.get(variable));
    }

    /** By variable, the logic's own values that are still there when it returns, changes room or calls. */
    Map<Integer, Set<HeldValue>> leaving() {
        return leaving;
    }

    /** By the logic called and by variable, the values that are there at the call. */
    Map<Integer, Map<Integer, Set<HeldValue>>> passing() {
        return passing;
    }

    void use(Operand operand, Kind kind) {
        if (!recording) {
            return;
        }
        if (isVariable(operand)) {
            valueIn(operand).useAs(kind);
            int variable = variableOf(operand).orElseThrow();
            if (kind != Kind.NUMBER && variable != 0 && state.of(variable).contains(FlowState.ON_ENTRY)) {
                flow.unset.add(new NumberFlow.Unset(operand.place(), kind));
            }
        } else if (kind == Kind.ITEM && defines.valueOf(operand.first()) instanceof Value.Text text) {
            flow.vocabulary
                    .item(literals.argument(operand.first().isString() ? operand.tokens() : text.pieces()))
                    .ifPresent(item -> flow.written.add(new NumberFlow.Written(
                            operand.place(), item, Optional.empty(), () -> NumberSense.of(Kind.ITEM))));
        } else {
            operand.tokens().forEach(this::readItemCodes);
            write(operand, kind == Kind.ITEM ? ArgumentType.ITEM : ArgumentType.NUMBER, () -> NumberSense.of(kind));
        }
    }

    private void pass(List<Syntax.Statement> statements) {
        state = new FlowState();
        statements.forEach(this::statement);
        leave();
    }

    private void statement(Syntax.Statement statement) {
        if (statement instanceof Syntax.Call call) {
            call(call);
        } else if (statement instanceof Syntax.If branch) {
            branch(branch);
        } else if (statement instanceof Syntax.Assign assign
                && assign.operator().is("=")) {
            assign(assign.target(), assign.value());
        } else if (statement instanceof Syntax.Assign assign) {
            compute(assign.target(), List.of(assign.target(), assign.value()));
        } else if (statement instanceof Syntax.Calculate sum) {
            compute(sum.target(), List.of(sum.left(), sum.right()));
        } else if (statement instanceof Syntax.Step step) {
            compute(step.variable(), List.of(step.variable()));
        } else if (statement instanceof Syntax.Fetch fetch) {
            compute(fetch.target(), List.of(fetch.pointer()));
        } else if (statement instanceof Syntax.Store store) {
            use(store.pointer(), Kind.NUMBER);
            use(store.value(), Kind.NUMBER);
        } else if (statement instanceof Syntax.Unless unless) {
            readCondition(unless.terms());
            labelsGrew |= label(unless.jump().label()).join(state);
        } else if (statement instanceof Syntax.Goto jump) {
            labelsGrew |= label(jump.label()).join(state);
            state = FlowState.unreached();
        } else if (statement instanceof Syntax.Label label) {
            state.join(label(label.name()));
        }
    }

    private void branch(Syntax.If branch) {
        readCondition(branch.terms());
        FlowState skipped = state.copy();
        branch.body().forEach(this::statement);
        FlowState taken = state;
        state = skipped;
        Optional.ofNullable(branch.otherwise())
                .ifPresent(otherwise -> otherwise.body().forEach(this::statement));
        state.join(taken);
    }

    private FlowState label(Token name) {
        String text =
                defines.find(name.text()).map(define -> define.value().text()).orElse(name.text());
        return labels.computeIfAbsent(text.toLowerCase(Locale.ROOT), key -> FlowState.unreached());
    }

    private void call(Syntax.Call call) {
        List<Operand> arguments = call.arguments();
        Action action = Commands.action(call.name().text()).orElse(null);
        if (action == null || arguments.size() != action.signature().length()) {
            useArguments(call);
            return;
        }
        switch (action) {
            case ASSIGNN, ASSIGNV -> assign(arguments.get(0), arguments.get(1));
            case INCREMENT, DECREMENT, ADDN, ADDV, SUBN, SUBV, MUL_N, MUL_V, DIV_N, DIV_V ->
                compute(arguments.get(0), arguments);
            case RINDIRECT -> compute(arguments.get(0), arguments.subList(1, 2));
            case RANDOM -> {
                arguments.subList(0, 2).forEach(limit -> use(limit, Kind.NUMBER));
                computed(
                        arguments.get(2),
                        numberOf(arguments.get(0)).orElse(0),
                        numberOf(arguments.get(1)).orElse(HIGHEST));
            }
            case GET_POSN, MOUSE_POSN -> arguments.forEach(result -> computed(result, 0, HIGHEST));
            case CURRENT_VIEW ->
                copy(arguments.get(1), () -> given(arguments.get(1).place(), Kind.VIEW, false));
            case GET_ROOM_V -> {
                use(arguments.get(0), Kind.ITEM);
                copy(arguments.get(1), () -> given(arguments.get(1).place(), Kind.LOGIC, false));
            }
            case LAST_CEL, CURRENT_CEL, CURRENT_LOOP, NUMBER_OF_LOOPS, GET_PRIORITY, GET_DIR, GET_NUM, DISTANCE ->
                computed(arguments.get(arguments.size() - 1), 0, HIGHEST);
            case STATUS -> {
                opensInventory = true;
                state.set(CHOSEN_ITEM, FlowState.ON_ENTRY);
            }
            case RETURN, NEW_ROOM, NEW_ROOM_V -> {
                useArguments(call);
                leave();
                state = FlowState.unreached();
            }
            case CALL, CALL_V -> {
                useArguments(call);
                leave();
                numberOf(arguments.get(0))
                        .filter(callee -> recording)
                        .ifPresent(
                                callee -> state.addAssignedTo(passing.computeIfAbsent(callee, key -> new HashMap<>())));
                // The logic that is called may assign any variable.
                state.join(new FlowState());
            }
            default -> useArguments(call);
        }
    }

    private void useArguments(Syntax.Call call) {
        Optional<Manual.Entry> command = flow.manual.find(call.name().text());
        for (int index = 0; index < call.arguments().size(); index++) {
            int at = index;
            use(
                    call.arguments().get(index),
                    command.flatMap(entry -> entry.parameter(at))
                            .map(parameter -> PARAMETERS.get(parameter.name()))
                            .orElse(Kind.NUMBER));
        }
    }

    private void check(Syntax.Check check) {
        if (!recording) {
            return;
        }
        if (check instanceof Syntax.Comparison comparison) {
            compare(comparison.left(), comparison.operator().text(), comparison.right());
        } else if (check instanceof Syntax.Truth truth && isVariable(truth.operand())) {
            HeldValue tested = compared(truth.operand());
            flow.bounds.add(new NumberFlow.Bound(truth.operand().place(), 0, value -> value > 0, tested::arriving));
        } else if (check instanceof Syntax.Call call) {
            Condition condition = Commands.condition(call.name().text())
                    .filter(found -> call.arguments().size() == 2)
                    .orElse(Condition.SAID);
            switch (condition) {
                case EQUALN, EQUALV ->
                    compare(call.arguments().get(0), "==", call.arguments().get(1));
                case LESSN, LESSV ->
                    compare(call.arguments().get(0), "<", call.arguments().get(1));
                case GREATERN, GREATERV ->
                    compare(call.arguments().get(0), ">", call.arguments().get(1));
                default -> useArguments(call);
            }
        }
    }

    private void compare(Operand left, String operator, Operand right) {
        boolean byEquality = operator.equals("==") || operator.equals("!=");
        if (!isVariable(left) || (isVariable(right) && !byEquality)) {
            use(left, Kind.NUMBER);
            use(right, Kind.NUMBER);
        } else if (isVariable(right)) {
            flow.pairs.add(List.of(compared(left), compared(right)));
        } else if (byEquality) {
            write(right, ArgumentType.NUMBER, compared(left)::arriving);
        } else {
            HeldValue tested = compared(left);
            numberOf(right)
                    .ifPresent(limit -> flow.bounds.add(new NumberFlow.Bound(
                            right.place(),
                            limit,
                            value -> value == limit
                                    ? operator.endsWith("=")
                                    : (value < limit) == operator.startsWith("<"),
                            tested::arriving)));
        }
    }

    private HeldValue compared(Operand variable) {
        HeldValue value = valueIn(variable);
        value.compare();
        return value;
    }

    private void assign(Operand target, Operand value) {
        if (!isVariable(target)) {
            use(value, Kind.NUMBER);
        } else if (isVariable(value)) {
            copy(target, () -> valueIn(value));
        } else if (numberOf(value).isPresent()) {
            HeldValue held = hold(target, HeldValue::origin);
            if (recording) {
                write(value, ArgumentType.NUMBER, held::sense);
            }
        } else {
            computed(target, 0, HIGHEST);
        }
    }

    private void copy(Operand target, Supplier<HeldValue> source) {
        Optional<HeldValue> copied = recording ? Optional.of(source.get()) : Optional.empty();
        if (isVariable(target)) {
            HeldValue held = hold(target, HeldValue::new);
            copied.ifPresent(value -> value.flowTo(held, HeldValue.Reach.DIRECT));
        }
    }

    private void compute(Operand target, List<Operand> inputs) {
        inputs.forEach(input -> use(input, Kind.NUMBER));
        computed(target, 0, HIGHEST);
    }

    private void computed(Operand target, int lowest, int highest) {
        if (isVariable(target)) {
            HeldValue held = hold(target, HeldValue::origin);
            if (recording) {
                flow.computed.add(new NumberFlow.Computed(target.place(), lowest, highest, held::sense));
            }
        }
    }

    private HeldValue hold(Operand target, Supplier<HeldValue> make) {
        int variable = variableOf(target).orElseThrow();
        HeldValue held = assigned.computeIfAbsent(target, key -> make.get());
        if (recording) {
            flow.values.add(held);
            if (variable < FIRST_FREE_VARIABLE && variable != CHOSEN_ITEM) {
                held.useAs(RESERVED.getOrDefault(variable, Kind.NUMBER));
            }
        }
        assignsChosenItem |= variable == CHOSEN_ITEM;
        state.set(variable, held);
        return held;
    }

    private HeldValue valueIn(Operand variable) {
        return valueIn(variableOf(variable).orElseThrow(), variable.place());
    }

    private HeldValue valueIn(int variable, Place place) {
        Kind reserved = RESERVED.get(variable);
        // Some games keep values of their own in the chosen item's variable.
        boolean isBorrowed = variable == CHOSEN_ITEM && assignsChosenItem && !opensInventory;
        if (reserved != null && !isBorrowed && state.of(variable).contains(FlowState.ON_ENTRY)) {
            return given(place, reserved, variable == 0);
        }
        HeldValue read = new HeldValue();
        for (HeldValue held : state.of(variable)) {
            (held.equals(FlowState.ON_ENTRY) ? entries.computeIfAbsent(variable, key -> new HeldValue()) : held)
                    .flowTo(read, HeldValue.Reach.DIRECT);
        }
        return read;
    }

    private HeldValue given(Place place, Kind kind, boolean isCurrentRoom) {
        HeldValue value = HeldValue.given(kind);
        flow.values.add(value);
        flow.given.add(new NumberFlow.Given(place, logic, kind, isCurrentRoom, value::sense));
        return value;
    }

    private void leave() {
        if (recording) {
            state.addAssignedTo(leaving);
        }
    }

    /** Reads the codes by which a message names the item whose number is in a variable. */
    private void readItemCodes(Token text) {
        if (text.isString()) {
            ITEM_CODE
                    .matcher(text.text())
                    .results()
                    .forEach(code -> valueIn(Integer.parseInt(code.group(1)), text.place())
                            .useAs(Kind.ITEM));
        }
    }

    private void write(Operand operand, ArgumentType wanted, Supplier<NumberSense> sense) {
        Token word = operand.first();
        if (defines.fitting(word, defines.valueOf(word), wanted) instanceof Value.Numbered value
                && (value.type() == ArgumentType.NUMBER || value.type() == ArgumentType.ITEM)) {
            flow.written.add(new NumberFlow.Written(
                    word.place(),
                    value.number(),
                    defineOf(word, value),
                    value.type() == ArgumentType.ITEM ? () -> NumberSense.of(Kind.ITEM) : sense));
        }
    }

    /** Where the defines behind a name have this value's digits. The name has a value, so they form no loop. */
    private Optional<Place> defineOf(Token name, Value.Numbered value) {
        return defines.find(name.text())
                .map(Preprocessor.Define::value)
                .flatMap(next -> Value.Numbered.parse(next.text()).equals(Optional.of(value))
                        ? Optional.of(next.place())
                        : defineOf(next, value));
    }

    private boolean isVariable(Operand operand) {
        return variableOf(operand).isPresent();
    }

    private Optional<Integer> variableOf(Operand operand) {
        return !operand.numberOnly()
                        && defines.valueOf(operand.first()) instanceof Value.Numbered value
                        && value.type() == ArgumentType.VARIABLE
                ? Optional.of(value.number())
                : Optional.empty();
    }

    private Optional<Integer> numberOf(Operand operand) {
        return defines.valueOf(operand.first()) instanceof Value.Numbered value
                        && (operand.numberOnly() || value.type() == ArgumentType.NUMBER)
                ? Optional.of(value.number())
                : Optional.empty();
    }
}
