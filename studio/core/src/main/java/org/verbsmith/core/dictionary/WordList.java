package org.verbsmith.core.dictionary;

import java.util.List;

/** One level of the picker. The nouns are all the rest, position words included. */
public record WordList(List<Entry> verbs, List<Entry> nouns) {
    public int size() {
        return verbs.size() + nouns.size();
    }
}
