package org.verbsmith.core.text;

import java.nio.charset.CharsetEncoder;
import java.util.OptionalInt;
import org.verbsmith.core.agi.AgiText;
import org.verbsmith.core.problem.Problem;

/** Finds and names the characters that a file or the game can't hold. */
public final class TextFaults {
    public static final String NOT_UTF_8 = "This file is not UTF-8 here: save it again as UTF-8.";

    /** What reading a file leaves in place of bytes that are not UTF-8. */
    public static final char UNREADABLE = '\uFFFD';

    private TextFaults() {}

    /** The first character that AGI lacks. */
    public static OptionalInt unshowable(String text) {
        CharsetEncoder encoder = AgiText.CHARSET.newEncoder();
        return text.codePoints()
                .filter(character -> character == 0 || !encoder.canEncode(Character.toString(character)))
                .findFirst();
    }

    /** The sentence about such a character. */
    public static String describe(int character) {
        return switch (character) {
            case 0 -> "Text can't hold the character 0, which ends it.";
            case UNREADABLE -> NOT_UTF_8;
            default ->
                "AGI can't show %s (U+%04X): its characters are those of code page 437."
                        .formatted(Character.toString(character), character);
        };
    }

    /** An error at the character with this index. */
    public static Problem at(String file, String text, int index, String message) {
        int line =
                1 + (int) text.chars().limit(index).filter(each -> each == '\n').count();
        int column = index - text.lastIndexOf('\n', index - 1);
        return new Problem(Problem.Severity.ERROR, file, line, column, 1, message);
    }
}
