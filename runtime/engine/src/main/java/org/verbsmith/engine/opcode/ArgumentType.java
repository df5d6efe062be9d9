package org.verbsmith.engine.opcode;

/** What an argument byte stands for. */
public enum ArgumentType {
    NUMBER('n'),
    VARIABLE('v'),
    FLAG('f'),
    MESSAGE('m'),
    OBJECT('o'),
    ITEM('i'),
    STRING('s'),
    WORD('w'),
    CONTROLLER('c');

    private final char letter;

    ArgumentType(char letter) {
        this.letter = letter;
    }

    public static ArgumentType of(char letter) {
        for (ArgumentType type : values()) {
            if (type.letter == letter) {
                return type;
            }
        }
        throw new IllegalArgumentException("No argument type has the letter " + letter);
    }

    /** The letter in a signature and, numbers aside, the prefix in source. */
    public char letter() {
        return letter;
    }
}
