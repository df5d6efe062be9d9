package org.verbsmith.engine.story;

import org.verbsmith.engine.pack.Header;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.state.GameState;

/**
 * Assigns, adds and compares where things' numbers take part. In the pack a sum is a record of its operation and two
 * operands, each a sort and a value.
 */
public final class Arithmetic {
    // The operations.
    public static final int ASSIGN = 0;
    public static final int ADD = 1;
    public static final int SUBTRACT = 2;
    public static final int EQUAL = 3;
    public static final int LESS = 4;
    public static final int GREATER = 5;

    // The sorts of operand.
    public static final int CONSTANT = 0;
    public static final int VARIABLE = 1;
    public static final int NUMBER = 2;

    private static final int HIGHEST = 255;

    private final Pack pack;
    private final GameState state;

    public Arithmetic(Pack pack, GameState state) {
        this.pack = pack;
        this.state = state;
    }

    /** The sum that code names in the two bytes at an address. */
    public int sumAt(int address) {
        int index = pack.memory().byteAt(address) | pack.memory().byteAt(address + 1) << 8;
        return pack.entry(pack.header(Header.SUMS), index);
    }

    public boolean holds(int sum) {
        int difference = operand(sum, 1) - operand(sum, 3);
        int operation = pack.field(sum, 0);
        return operation == LESS ? difference < 0 : operation == GREATER ? difference > 0 : difference == 0;
    }

    public void perform(int sum) {
        int operation = pack.field(sum, 0);
        int right = operand(sum, 3);
        int result = operation == ASSIGN ? right : operand(sum, 1) + (operation == ADD ? right : -right);
        if (pack.field(sum, 1) == VARIABLE) {
            state.variables.set(pack.field(sum, 2), result & HIGHEST);
        } else {
            state.numbers.set(pack.field(sum, 2), Math.max(0, Math.min(result, HIGHEST)));
        }
    }

    private int operand(int sum, int field) {
        int sort = pack.field(sum, field);
        int value = pack.field(sum, field + 1);
        return sort == CONSTANT ? value : sort == VARIABLE ? state.variables.get(value) : state.numbers.get(value);
    }
}
