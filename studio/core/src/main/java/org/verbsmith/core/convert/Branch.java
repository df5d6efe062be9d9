package org.verbsmith.core.convert;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.verbsmith.core.logic.Instruction;
import org.verbsmith.engine.opcode.Action;
import org.verbsmith.engine.opcode.Condition;

/**
 * The code around one test.
 *
 * @param guards the other tests that must hold for its body to run
 * @param body what runs when it matches; nothing, if it is negated
 * @param followsParse whether the words come from a question that the logic has just asked
 */
record Branch(List<Instruction.Test> guards, List<Instruction> body, boolean followsParse) {
    private static final Branch NONE = new Branch(List.of(), List.of(), false);

    static Branch around(List<Instruction> code, int offset) {
        List<Instruction.If> open = new ArrayList<>();
        int parsedUntil = 0;
        for (int index = 0; index < code.size(); index++) {
            Instruction instruction = code.get(index);
            open.removeIf(outer -> outer.target() <= instruction.offset());
            if (instruction instanceof Instruction.Do step && step.action() == Action.PARSE && !open.isEmpty()) {
                parsedUntil = open.get(open.size() - 1).target();
            } else if (instruction instanceof Instruction.If branch) {
                open.add(branch);
                if (offset < branch.end()) {
                    boolean negated =
                            branch.tests().stream().anyMatch(test -> test.offset() == offset && test.negated());
                    List<Instruction> body = code.subList(index + 1, code.size()).stream()
                            .takeWhile(step -> !negated && step.offset() < branch.target())
                            .toList();
                    return new Branch(guards(open), body, offset < parsedUntil);
                }
            }
        }
        return NONE;
    }

    Stream<Instruction.Do> steps() {
        return steps(body);
    }

    static Stream<Instruction.Do> steps(List<Instruction> code) {
        return code.stream().filter(Instruction.Do.class::isInstance).map(Instruction.Do.class::cast);
    }

    /** The first argument of each use of these actions in the body. */
    Stream<Integer> subjects(Set<Action> actions) {
        return steps().filter(step -> actions.contains(step.action()))
                .map(step -> step.arguments().get(0));
    }

    /** The guards that are not negated, and then all that the body tests. */
    Stream<Instruction.Test> nearbyTests() {
        return Stream.concat(
                guards.stream().filter(test -> !test.negated()),
                body.stream()
                        .flatMap(step ->
                                step instanceof Instruction.If inner ? inner.tests().stream() : Stream.empty()));
    }

    /** The arguments of each guard of this kind that is not negated. */
    Stream<List<Integer>> requires(Condition condition) {
        return guards.stream()
                .filter(test -> test.condition() == condition && !test.negated())
                .map(Instruction.Test::arguments);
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
