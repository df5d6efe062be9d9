package org.verbsmith.engine.opcode;

/** The bytes of logic code that give it structure, and the word groups with a fixed meaning in {@code said}. */
public final class Bytecode {
    /** Opens and closes a condition; a 16-bit length to skip follows the closing one. */
    public static final int IF = 0xFF;
    /** A signed 16-bit offset follows, counted from the byte after it. */
    public static final int GOTO = 0xFE;
    /** Negates the next test. */
    public static final int NOT = 0xFD;
    /** Opens and closes a group of alternatives. */
    public static final int OR = 0xFC;

    /** A test that only packs have. It is laid out as {@code said} is, with numbers of terms for the groups. */
    public static final int CLICK = 0x20;

    /** A test and an action that only packs have, for things' numbers. The 16-bit number of a sum follows. */
    public static final int SUM = 0xFB;

    public static final int IGNORED_WORD = 0;
    public static final int ANY_WORD = 1;
    public static final int REST_OF_LINE = 9999;

    private Bytecode() {}
}
