package org.verbsmith.engine.logic;

import org.verbsmith.engine.host.Fault;
import org.verbsmith.engine.host.Key;
import org.verbsmith.engine.host.PackMemory;
import org.verbsmith.engine.opcode.Bytecode;
import org.verbsmith.engine.opcode.Condition;
import org.verbsmith.engine.parser.Sentence;
import org.verbsmith.engine.state.CallStack;
import org.verbsmith.engine.state.Flags;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.ScreenObject;
import org.verbsmith.engine.state.Variables;

/** Decides an {@code if}. Tests after the one that settles it are not run, since some have effects. */
final class Conditions {
    /** The Amiga's "moving by mouse", which is never true here. */
    private static final int AMIGA_TEST = 19;

    private static final String IGNORED_IN_STRINGS = " \t.,;:'!-";
    private static final int SAID = Condition.SAID.opcode();

    /** For each byte that may start a test or mark one, how far it is to the next; 1 where that isn't known. */
    private final byte[] lengths = new byte[256];

    private final World world;
    private final PackMemory memory;
    private final GameState state;
    private final Variables variables;
    private final Flags flags;
    private final CallStack calls;

    Conditions(World world) {
        this.world = world;
        this.memory = world.pack.memory();
        this.state = world.state;
        this.variables = state.variables;
        this.flags = state.flags;
        this.calls = world.calls;
        for (int opcode = 0; opcode < lengths.length; opcode++) {
            lengths[opcode] = (byte)
                    (opcode < Condition.COUNT
                            ? 1 + Condition.of(opcode).signature().length()
                            : 1);
        }
    }

    /** Goes on inside or after the block whose first test is at the address. */
    void branch(int firstTest) {
        int end = calls.end();
        int address = firstTest;
        boolean holds = true;
        boolean negated = false;
        boolean inGroup = false;
        boolean groupHolds = false;
        for (int code = memory.byteAt(address); code != Bytecode.IF && address < end; code = memory.byteAt(address)) {
            if (code == Bytecode.NOT) {
                negated = !negated;
            } else if (code == Bytecode.OR) {
                holds &= !inGroup || groupHolds;
                inGroup = !inGroup;
                groupHolds = false;
            } else {
                if (holds && !groupHolds) {
                    boolean passes = test(code, address + 1) != negated;
                    groupHolds = inGroup && passes;
                    holds = inGroup || passes;
                }
                negated = false;
            }
            address += code == SAID ? 2 + 2 * memory.byteAt(address + 1) : lengths[code];
        }
        calls.jump(address + 3, holds ? 0 : word(address + 1));
    }

    private boolean test(int opcode, int arguments) {
        if (opcode >= Condition.COUNT) {
            if (opcode != AMIGA_TEST) {
                calls.report(Fault.UNKNOWN_TEST, opcode);
            }
            return false;
        }
        int first = memory.byteAt(arguments);
        return switch (Condition.of(opcode)) {
            case RETURN_FALSE -> false;
            case EQUALN -> variables.get(first) == memory.byteAt(arguments + 1);
            case EQUALV -> variables.get(first) == variableAt(arguments + 1);
            case LESSN -> variables.get(first) < memory.byteAt(arguments + 1);
            case LESSV -> variables.get(first) < variableAt(arguments + 1);
            case GREATERN -> variables.get(first) > memory.byteAt(arguments + 1);
            case GREATERV -> variables.get(first) > variableAt(arguments + 1);
            case ISSET -> flags.isSet(first);
            case ISSETV -> flags.isSet(variables.get(first));
            case HAS -> state.items.isCarried(first);
            case OBJ_IN_ROOM -> state.items.room(first) == variableAt(arguments + 1);
            case CONTROLLER -> world.desk.inbox.controllers.hasFired(first);
            case HAVE_KEY -> world.desk.inbox.haveKey();
            case SAID -> flags.isSet(Flags.HAVE_INPUT) && said(first, arguments + 1);
            case COMPARE_STRINGS -> comparable(first).equals(comparable(memory.byteAt(arguments + 1)));
            case POSN -> isInBox(state.object(first), 0, 0, arguments + 1);
            case OBJ_IN_BOX -> isInBox(state.object(first), 0, width(first) - 1, arguments + 1);
            case CENTER_POSN -> isInBox(state.object(first), width(first) / 2, width(first) / 2, arguments + 1);
            case RIGHT_POSN -> isInBox(state.object(first), width(first) - 1, width(first) - 1, arguments + 1);
        };
    }

    private boolean said(int count, int groups) {
        Sentence sentence = world.parser.sentence();
        if (flags.isSet(Flags.INPUT_MATCHED) || sentence.size() == 0 || !matches(sentence, count, groups)) {
            return false;
        }
        flags.set(Flags.INPUT_MATCHED);
        return true;
    }

    private boolean matches(Sentence sentence, int count, int groups) {
        for (int index = 0; index < count; index++) {
            int wanted = word(groups + 2 * index);
            if (wanted == Bytecode.REST_OF_LINE && state.version.knowsRestOfLine()) {
                return true;
            }
            if (index == sentence.size() || (wanted != Bytecode.ANY_WORD && wanted != sentence.group(index))) {
                return false;
            }
        }
        return count == sentence.size();
    }

    /** Whether the stretch of the baseline between two offsets lies in the box at the address. */
    private boolean isInBox(ScreenObject object, int from, int to, int box) {
        return object.x + from >= memory.byteAt(box)
                && object.y >= memory.byteAt(box + 1)
                && object.x + to <= memory.byteAt(box + 2)
                && object.y <= memory.byteAt(box + 3);
    }

    private String comparable(int string) {
        String text = state.strings.get(string);
        StringBuilder kept = new StringBuilder();
        for (int index = 0; index < text.length(); index++) {
            if (IGNORED_IN_STRINGS.indexOf(text.charAt(index)) < 0) {
                kept.append(Key.lowerCase(text.charAt(index)));
            }
        }
        return kept.toString();
    }

    private int width(int object) {
        return state.object(object).width;
    }

    private int variableAt(int address) {
        return variables.get(memory.byteAt(address));
    }

    private int word(int address) {
        return memory.byteAt(address) | memory.byteAt(address + 1) << 8;
    }
}
