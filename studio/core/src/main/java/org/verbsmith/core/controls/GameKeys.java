package org.verbsmith.core.controls;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.agi.Logic;
import org.verbsmith.core.logic.Disassembler;
import org.verbsmith.core.logic.Instruction;
import org.verbsmith.engine.host.KeyNames;
import org.verbsmith.engine.opcode.Action;
import org.verbsmith.engine.opcode.Condition;

/** What a game's logic says of its keys: which fire which controller, and what its menus call them. */
public final class GameKeys {
    private final Map<Integer, Integer> controllerByKey = new LinkedHashMap<>();
    private final Map<Integer, String> menuNames = new TreeMap<>();
    private final Set<Integer> tested = new HashSet<>();

    public GameKeys(Game game) {
        game.logics()
                .values()
                .forEach(logic -> Disassembler.disassemble(logic, game.version())
                        .forEach(instruction -> read(logic, instruction)));
    }

    /** The keys that {@code set.key} names and a keyboard has, in the game's order. */
    public List<Integer> keys() {
        return List.copyOf(controllerByKey.keySet());
    }

    public List<Integer> keysOf(int controller) {
        return keys().stream()
                .filter(key -> controllerOf(key).equals(Optional.of(controller)))
                .toList();
    }

    public Optional<Integer> controllerOf(int key) {
        return Optional.ofNullable(controllerByKey.get(key));
    }

    /** By controller, in order. */
    public Map<Integer, String> menuNames() {
        return Collections.unmodifiableMap(menuNames);
    }

    /** Whether any logic asks if the controller has fired. */
    public boolean isTested(int controller) {
        return tested.contains(controller);
    }

    private void read(Logic logic, Instruction instruction) {
        if (instruction instanceof Instruction.If branch) {
            branch.tests().stream()
                    .filter(test -> test.condition() == Condition.CONTROLLER)
                    .forEach(test -> tested.add(test.arguments().get(0)));
        } else if (instruction instanceof Instruction.Do step && step.action() == Action.SET_KEY) {
            int key = step.arguments().get(0) | (step.arguments().get(1) << 8);
            if (!Keys.name(key).isEmpty()) {
                controllerByKey.putIfAbsent(key, step.arguments().get(2));
            }
        } else if (instruction instanceof Instruction.Do step && step.action() == Action.SET_MENU_ITEM) {
            String item = logic.messages().getOrDefault(step.arguments().get(0), "");
            menuNames.putIfAbsent(step.arguments().get(1), KeyNames.withoutKey(item));
        }
    }
}
