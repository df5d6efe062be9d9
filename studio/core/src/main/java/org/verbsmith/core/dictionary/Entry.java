package org.verbsmith.core.dictionary;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * One cell of the picker.
 *
 * @param label what the player sees
 * @param text the dictionary's word, which is what the game is told
 */
public record Entry(String label, String text, int group) {

    public static final Comparator<Entry> ALPHABETICAL =
            Comparator.comparing(Entry::label, String.CASE_INSENSITIVE_ORDER).thenComparingInt(Entry::group);

    // Each build looks up every cell of every room, and a record's own methods are slow under the quick compiler.

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Entry entry
                && group == entry.group
                && text.equals(entry.text)
                && label.equals(entry.label);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }
}
