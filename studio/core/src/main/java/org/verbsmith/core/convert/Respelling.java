package org.verbsmith.core.convert;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.verbsmith.core.logic.Literals;
import org.verbsmith.core.logic.SaidSource;

/** The text of one test, with its name and some operands replaced, and every other character kept. */
final class Respelling {
    private Respelling() {}

    /**
     * Turns {@code said} into {@code click} or the reverse, in the same letter case.
     *
     * @param replacement the word to write for an operand, or nothing to leave it
     */
    static String of(String text, SaidSource test, Function<SaidSource.Word, Optional<String>> replacement) {
        StringBuilder result = new StringBuilder(text);
        for (int index = test.words().size() - 1; index >= 0; index--) {
            SaidSource.Word operand = test.words().get(index);
            int start = operand.place().start() - test.place().start();
            replacement
                    .apply(operand)
                    .ifPresent(word ->
                            result.replace(start, start + operand.place().length(), Literals.quote(word)));
        }
        String old = text.substring(0, (test.isClick() ? "click" : "said").length());
        String name = test.isClick() ? "said" : "click";
        int capitals =
                old.equals(old.toUpperCase(Locale.ROOT)) ? name.length() : Character.isUpperCase(old.charAt(0)) ? 1 : 0;
        return result.replace(
                        0,
                        old.length(),
                        name.substring(0, capitals).toUpperCase(Locale.ROOT) + name.substring(capitals))
                .toString();
    }
}
