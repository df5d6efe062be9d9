package org.verbsmith.core.pack;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.agi.Logic;
import org.verbsmith.core.logic.Disassembler;
import org.verbsmith.core.logic.Instruction;
import org.verbsmith.engine.opcode.Action;
import org.verbsmith.engine.opcode.AgiVersion;
import org.verbsmith.engine.opcode.ArgumentType;
import org.verbsmith.engine.opcode.Command;

/** What a game's code asks for, so that the engine sets aside no more than that. */
final class Census {
    private record Code(Bytes bytes, AgiVersion version) {}

    private final Map<Code, Tally> tallies = new HashMap<>();

    /** Reads only the logics that the earlier census hasn't. */
    Census(Game game, Optional<Census> earlier) {
        for (Logic logic : game.logics().values()) {
            tallies.computeIfAbsent(
                    new Code(logic.code(), game.version()),
                    code -> earlier.map(old -> old.tallies.get(code))
                            .orElseGet(() -> new Tally(logic, game.version())));
        }
    }

    byte[] shortcuts(Logic logic, AgiVersion version) {
        return Objects.requireNonNull(tallies.get(new Code(logic.code(), version))).shortcuts;
    }

    int objectCount() {
        return 1
                + tallies.values().stream()
                        .mapToInt(tally -> tally.highestObject)
                        .max()
                        .orElse(0);
    }

    int stringCount() {
        return 1
                + tallies.values().stream()
                        .mapToInt(tally -> tally.highestString)
                        .max()
                        .orElse(0);
    }

    /** AGI Mouse took over the first of a pair of commands that ordinary games only use together. */
    boolean usesMouse() {
        return uses(Action.PUSH_SCRIPT) && !uses(Action.POP_SCRIPT);
    }

    private boolean uses(Command command) {
        return tallies.values().stream().anyMatch(tally -> tally.used.contains(command));
    }

    private static final class Tally {
        private final Set<Command> used = new HashSet<>();
        private final byte[] shortcuts;
        private int highestObject;
        private int highestString;

        Tally(Logic logic, AgiVersion version) {
            List<Instruction> instructions = Disassembler.disassemble(logic, version);
            shortcuts = Shortcuts.of(instructions, logic.code().length());
            for (Instruction instruction : instructions) {
                if (instruction instanceof Instruction.Do action) {
                    count(action.action(), action.arguments());
                } else if (instruction instanceof Instruction.If branch) {
                    branch.tests().forEach(test -> count(test.condition(), test.arguments()));
                }
            }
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
}
