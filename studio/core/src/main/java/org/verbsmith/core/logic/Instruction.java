package org.verbsmith.core.logic;

import java.util.List;
import org.verbsmith.engine.opcode.Action;
import org.verbsmith.engine.opcode.Condition;

/** One step of a logic's code. Offsets count from the first byte of the code. */
public sealed interface Instruction {
    int offset();

    /** The offset just after this instruction. */
    int end();

    /** An action with its arguments. */
    record Do(int offset, int end, Action action, List<Integer> arguments) implements Instruction {}

    /** Goes on when all terms hold, and otherwise jumps to the target. */
    record If(int offset, int end, List<Term> terms, int target) implements Instruction {
        /** The tests of all terms, in order. */
        public List<Test> tests() {
            return terms.stream().flatMap(term -> term.tests().stream()).toList();
        }
    }

    /** A jump. In damaged code the target may lie inside an instruction, or outside the code. */
    record Goto(int offset, int end, int target) implements Instruction {}

    /** A byte that starts no valid instruction. */
    record Raw(int offset, int end, int value) implements Instruction {}

    /** One test, or a group of alternatives, which may also hold one test or none. */
    record Term(List<Test> tests, boolean grouped) {}

    /**
     * A condition with its arguments, which for {@code said} are the word groups.
     *
     * @param offset where its opcode is, after any negations
     */
    record Test(int offset, int negations, Condition condition, List<Integer> arguments) {
        public boolean negated() {
            return negations % 2 == 1;
        }
    }
}
