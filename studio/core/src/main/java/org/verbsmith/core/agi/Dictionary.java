package org.verbsmith.core.agi;

import java.util.List;

/** The words that the parser knows. */
public record Dictionary(List<Word> words) {
    /** One entry, which may hold spaces, and the number of its group. */
    public record Word(String text, int group) {}
}
