package org.verbsmith.core.pack;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.agi.Logic;
import org.verbsmith.core.logic.Disassembler;
import org.verbsmith.core.logic.Instruction;
import org.verbsmith.engine.opcode.Action;
import org.verbsmith.engine.opcode.ArgumentType;
import org.verbsmith.engine.opcode.Command;

/** What a game's code asks for, so that the engine sets aside no more than that. */
final class Census {
    private final Set<Command> used = new HashSet<>();
    private int highestObject;
    private int highestString;

    Census(Game game) {
        for (Logic logic : game.logics().values()) {
            for (Instruction instruction : Disassembler.disassemble(logic, game.version())) {
                if (instruction instanceof Instruction.Do action) {
                    count(action.action(), action.arguments());
                } else if (instruction instanceof Instruction.If branch) {
                    branch.tests().forEach(test -> count(test.condition(), test.arguments()));
                }
            }
        }
    }

    int objectCount() {
        return highestObject + 1;
    }

    int stringCount() {
        return highestString + 1;
    }

    /** AGI Mouse took over the first of a pair of commands that ordinary games only use together. */
    boolean usesMouse() {
        return used.contains(Action.PUSH_SCRIPT) && !used.contains(Action.POP_SCRIPT);
    }

    private void count(Command command, List<Integer> arguments) {
        used.add(command);
        String signature = command.signature();
        for (int index = 0; index < Math.min(signature.length(), arguments.size()); index++) {
            if (signature.charAt(index) == ArgumentType.OBJECT.letter()) {
                highestObject = Math.max(highestObject, arguments.get(index));
            } else if (signature.charAt(index) == ArgumentType.STRING.letter()) {
                highestString = Math.max(highestString, arguments.get(index));
            }
        }
    }
}
