package org.verbsmith.engine.parser;

import org.verbsmith.engine.opcode.Bytecode;

/** What the player asked for, whether typed or picked: words, each with its group and its text. */
public final class Sentence {
    public static final int MAXIMUM_WORDS = 10;

    private final int[] groups = new int[MAXIMUM_WORDS];
    private final String[] texts = new String[MAXIMUM_WORDS];
    private int size;

    public int size() {
        return size;
    }

    public boolean isFull() {
        return size == MAXIMUM_WORDS;
    }

    public int group(int index) {
        return groups[index];
    }

    /** Empty where there is no such word. */
    public String text(int index) {
        return index >= 0 && index < size ? texts[index] : "";
    }

    /** The parser stops at a word that it doesn't know, so only the last can be one. */
    public boolean endsInUnknownWord() {
        return size > 0 && groups[size - 1] == Bytecode.IGNORED_WORD;
    }

    /** Words beyond the tenth are dropped. */
    public void add(int group, String text) {
        if (!isFull()) {
            groups[size] = group;
            texts[size++] = text;
        }
    }

    public void removeLast() {
        size--;
    }

    @Override
    public String toString() {
        StringBuilder line = new StringBuilder();
        for (int index = 0; index < size; index++) {
            line.append(index == 0 ? "" : " ").append(texts[index]);
        }
        return line.toString();
    }
}
