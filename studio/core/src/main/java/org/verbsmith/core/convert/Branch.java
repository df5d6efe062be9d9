package org.verbsmith.core.convert;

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
}
