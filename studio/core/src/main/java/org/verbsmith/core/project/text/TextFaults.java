package org.verbsmith.core.project.text;

import java.nio.charset.CharsetEncoder;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.verbsmith.core.agi.AgiText;
import org.verbsmith.core.problem.Problem;

/** Finds and names the characters that a file or the game can't hold. */
public final class TextFaults {
    public static final String NOT_UTF_8 = "This file is not UTF-8 here: save it again as UTF-8.";

    /** What reading a file leaves in place of bytes that are not UTF-8. */
    public static final char UNREADABLE = '\uFFFD';

    private static final String UTF_16 = "This file is UTF-16, which Notepad calls Unicode: save it again as UTF-8.";
    private static final Pattern UTF_16_START = Pattern.compile("(?s)\uFFFD\uFFFD|.?\\x00[^\\x00]\\x00");
    private static final Pattern CONFLICT_MARKER = Pattern.compile("(?m)^(<{7}|>{7}) [^<>\\n]+$");

    private TextFaults() {}

    /** A fault that makes the whole text meaningless, so that no other problem in it is worth reporting. */
    public static Optional<Problem> ofWhole(String file, String text) {
        if (UTF_16_START.matcher(text).lookingAt() && text.indexOf(0) >= 0) {
            return Optional.of(Problem.error(file, 1, UTF_16));
        }
        // Every text of a project passes here, and searching for a plain string is many times as fast.
        if (!text.contains("<<<<<<<") && !text.contains(">>>>>>>")) {
            return Optional.empty();
        }
        return CONFLICT_MARKER
                .matcher(text)
                .results()
                .findFirst()
                .map(
                        marker -> at(
                                file,
                                text,
                                marker.start(),
                                "A git merge left a conflict here: keep the right lines, and delete the <<<<<<<, ======= and >>>>>>> markers."));
    }

    /** The first character that AGI lacks. */
    public static OptionalInt unshowable(String text) {
        CharsetEncoder encoder = AgiText.CHARSET.newEncoder();
        return text.codePoints()
                .filter(character -> character == 0 || !encoder.canEncode(Character.toString(character)))
                .findFirst();
    }

    /** The error message for a character that AGI lacks. */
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
