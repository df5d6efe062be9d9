package org.verbsmith.core.tuning;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.build.Build;
import org.verbsmith.core.controls.Binding;
import org.verbsmith.core.controls.ControlScheme;
import org.verbsmith.core.controls.GameKeys;
import org.verbsmith.core.controls.Keys;
import org.verbsmith.core.controls.Meaning;
import org.verbsmith.core.logic.Disassembler;
import org.verbsmith.core.logic.Instruction;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.text.TomlFile;
import org.verbsmith.engine.handheld.Use;
import org.verbsmith.engine.host.Key;
import org.verbsmith.engine.opcode.Action;
import org.verbsmith.engine.opcode.Condition;
import org.verbsmith.engine.state.Variables;

/** Finds the places in logic that want free text, or a key that no button or choice box gives where they run. */
final class KeyboardNeeds {
    private final Build build;
    private final GameKeys keys;
    private final Map<Integer, List<OptionalInt>> roomsByLogic = new HashMap<>();
    private final List<Problem> problems = new ArrayList<>();

    KeyboardNeeds(Build build, GameKeys keys) {
        this.build = build;
        this.keys = keys;
        for (int room : build.words().rooms()) {
            build.words()
                    .runningLogics(room)
                    .forEach(logic -> roomsByLogic
                            .computeIfAbsent(logic, unseen -> new ArrayList<>())
                            .add(OptionalInt.of(room)));
        }
    }

    List<Problem> find() {
        Game game = build.compiled().game();
        game.logics().forEach((number, logic) -> {
            if (!build.words().isDebugger(number)) {
                Disassembler.disassemble(logic, game.version()).forEach(instruction -> read(number, instruction));
            }
        });
        return problems;
    }

    private void read(int logic, Instruction instruction) {
        if (instruction instanceof Instruction.If branch) {
            branch.tests().forEach(test -> need(logic, test).ifPresent(need -> note(logic, test.offset(), need)));
        } else if (instruction instanceof Instruction.Do step && step.action() == Action.GET_STRING) {
            note(logic, step.offset(), "get.string needs free text; the on-screen keyboard opens for it.");
        } else if (instruction instanceof Instruction.Do step && step.action() == Action.GET_NUM) {
            note(logic, step.offset(), "get.num needs a number; the on-screen keyboard opens for it.");
        }
    }

    private Optional<String> need(int logic, Instruction.Test test) {
        List<Integer> arguments = test.arguments();
        if (test.condition() == Condition.CONTROLLER) {
            return controllerNeed(logic, arguments.get(0));
        }
        boolean asksForKey = test.condition() == Condition.EQUALN && arguments.get(0) == Variables.KEY;
        return asksForKey ? keyNeed(logic, arguments.get(1)) : Optional.empty();
    }

    /** A controller that is on a menu needs no key. */
    private Optional<String> controllerNeed(int logic, int controller) {
        List<Integer> ownKeys = keys.keysOf(controller);
        Predicate<Meaning> fires = meaning -> meaning.equals(Meaning.ofController(controller))
                || ownKeys.stream().anyMatch(key -> presses(meaning, key));
        if (ownKeys.isEmpty() || keys.menuNames().containsKey(controller) || isGiven(logic, fires)) {
            return Optional.empty();
        }
        String names = ownKeys.stream().map(KeyboardNeeds::name).collect(Collectors.joining(" or "));
        return Optional.of("No button gives " + names + " (controller " + controller + "); the key list has it.");
    }

    private Optional<String> keyNeed(int logic, int key) {
        return Keys.name(key).isEmpty() || isGiven(logic, meaning -> presses(meaning, key))
                ? Optional.empty()
                : Optional.of("No button gives " + name(key) + "; the on-screen keyboard has it.");
    }

    private boolean isGiven(int logic, Predicate<Meaning> wanted) {
        return roomsByLogic.getOrDefault(logic, List.of(OptionalInt.empty())).stream()
                .allMatch(room -> meaningsIn(room).anyMatch(wanted));
    }

    private Stream<Meaning> meaningsIn(OptionalInt room) {
        ControlScheme scheme = build.controls();
        return Stream.concat(
                scheme.inForce(room).stream().map(Binding::meaning),
                IntStream.range(0, scheme.choiceScreens().size())
                        .filter(index -> !scheme.isHidden(index))
                        .mapToObj(scheme.choiceScreens()::get)
                        .filter(screen -> room.equals(OptionalInt.of(screen.room())))
                        .flatMap(screen -> screen.boxes().stream())
                        .map(box -> Meaning.ofKey(box.key())));
    }

    private static boolean presses(Meaning meaning, int key) {
        return meaning.equals(Meaning.ofKey(key)) || (key == Key.ENTER && meaning.use() == Use.ENTER);
    }

    private static String name(int key) {
        String name = Keys.name(key);
        return name.length() == 1 ? TomlFile.quote(name) : name;
    }

    private void note(int logic, int offset, String message) {
        problems.add(Excerpt.at(
                        build.project(),
                        logic,
                        build.compiled().sourceMap(logic).placeOf(offset),
                        message)
                .problem(Problem.Severity.NOTE, message));
    }
}
