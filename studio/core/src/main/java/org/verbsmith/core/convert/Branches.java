package org.verbsmith.core.convert;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.verbsmith.core.logic.Instruction;
import org.verbsmith.engine.opcode.Action;
import org.verbsmith.engine.opcode.Condition;

/** Finds the {@link Branch} around any test of one logic, having read the logic once. */
final class Branches {
    private static final Branch NONE = new Branch(List.of(), List.of(), false);

    /**
     * An {@code if}, and what holds where it stands.
     *
     * @param open those that enclose it, and last itself
     * @param parsedUntil where the words of the latest question stop being tested
     */
    private record Fork(List<Instruction.If> open, List<Instruction> following, int parsedUntil) {}

    private final NavigableMap<Integer, Fork> byEnd = new TreeMap<>();

    Branches(List<Instruction> code) {
        List<Instruction.If> open = new ArrayList<>();
        int parsedUntil = 0;
        for (int index = 0; index < code.size(); index++) {
            Instruction instruction = code.get(index);
            open.removeIf(outer -> outer.target() <= instruction.offset());
            if (instruction instanceof Instruction.Do step && step.action() == Action.PARSE && !open.isEmpty()) {
                parsedUntil = open.get(open.size() - 1).target();
            } else if (instruction instanceof Instruction.If branch) {
                open.add(branch);
                byEnd.put(branch.end(), new Fork(List.copyOf(open), code.subList(index + 1, code.size()), parsedUntil));
            }
        }
    }

    Branch around(int offset) {
        Map.Entry<Integer, Fork> found = byEnd.higherEntry(offset);
        if (found == null) {
            return NONE;
        }
        Fork fork = found.getValue();
        Instruction.If branch = fork.open().get(fork.open().size() - 1);
        boolean negated = branch.tests().stream().anyMatch(test -> test.offset() == offset && test.negated());
        List<Instruction> body = fork.following().stream()
                .takeWhile(step -> !negated && step.offset() < branch.target())
                .toList();
        return new Branch(guards(fork.open()), body, offset < fork.parsedUntil());
    }

    private static List<Instruction.Test> guards(List<Instruction.If> open) {
        List<Instruction.If> innermostFirst = new ArrayList<>(open);
        Collections.reverse(innermostFirst);
        return innermostFirst.stream()
                .flatMap(branch -> branch.terms().stream())
                .filter(term -> term.tests().size() == 1)
                .map(term -> term.tests().get(0))
                .filter(test -> test.condition() != Condition.SAID)
                .toList();
    }
}
