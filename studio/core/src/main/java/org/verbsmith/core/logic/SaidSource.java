package org.verbsmith.core.logic;

import java.util.List;
import java.util.Optional;

/**
 * A {@code said} test as it was written.
 *
 * @param place from its name to its closing parenthesis
 * @param grouped whether it stands in parentheses, among alternatives
 */
record SaidSource(Place place, int negations, boolean grouped, List<Word> words) {
    /** One operand. It has no text if it was written as a number. */
    record Word(Place place, Optional<String> text, int group) {
        String source() {
            return text.map(Literals::quote).orElseGet(() -> Integer.toString(group));
        }
    }
}
