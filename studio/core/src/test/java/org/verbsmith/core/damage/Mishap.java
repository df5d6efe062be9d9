package org.verbsmith.core.damage;

import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** One mishap to a file. Its numbers pick, modulo the choices, what happens and where. */
public record Mishap(int kind, int place, int other) {
    private static final Pattern PIECE = Pattern.compile("\"[^\"\\n]*\"|\\w+|\\S");
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final Pattern STRING = Pattern.compile("\"[^\"\\n]*\"");
    private static final Pattern LINE = Pattern.compile(".*\\n");
    private static final Pattern VALUE = Pattern.compile("(?<== ).*");
    private static final List<String> NUMBERS = List.of(
            "0",
            "1",
            "-1",
            "99",
            "160",
            "168",
            "255",
            "256",
            "9999",
            "65535",
            "65536",
            "2147483648",
            "99999999999999999999");
    private static final List<String> STRINGS = List.of(
            "\"\"",
            "\" \"",
            "\"a b\"",
            "\"a.b\"",
            "\"’\"",
            "\"🕯\"",
            "\"\\n\"",
            "\"\\u0000\"",
            "\"../x.png\"",
            "\"%m1 %s99 %\"",
            "\"anything\"",
            "\"rol\"",
            "\"" + "long ".repeat(80) + "\"");
    private static final List<String> VALUES = List.of(
            "[]", "[[]]", "[{}]", "{}", "{ a = 1 }", "[1]", "[\"\"]", "7", "1.5", "true", "\"x\"", "2026-01-01");
    private static final List<String> SIGNS = List.of(
            "\"", "\\", "{", "}", "(", ")", "[", "]", "/*", "#", ",", "=", "!", "\r", "\n", "\t", "\0", "\uFEFF", "é",
            "🕯");

    static Arbitrary<List<Mishap>> few() {
        return Combinators.combine(choices(), choices(), choices())
                .as(Mishap::new)
                .list()
                .ofMinSize(1)
                .ofMaxSize(3);
    }

    /** Evenly spread, since small numbers would all pick a file's start. */
    static Arbitrary<Integer> choices() {
        return Arbitraries.randomValue(random -> random.nextInt(Integer.MAX_VALUE));
    }

    static String toText(String text, List<Mishap> damages) {
        String damaged = text;
        for (Mishap damage : damages) {
            damaged = damage.to(damaged);
        }
        return damaged;
    }

    public static byte[] toBytes(byte[] bytes, List<Mishap> damages) {
        byte[] damaged = bytes.clone();
        for (Mishap damage : damages) {
            damaged = damage.to(damaged);
        }
        return damaged;
    }

    static <T> T pick(List<T> choices, int number) {
        return choices.get(number % choices.size());
    }

    /** Most keep the syntax sound, so that they reach what lies behind the parser. */
    private String to(String text) {
        return switch (kind % 12) {
            case 0 -> text.substring(0, place % (text.length() + 1));
            case 1 -> replace(text, PIECE, "");
            case 2 -> replace(text, PIECE, another(text, PIECE));
            case 3 -> replace(text, PIECE, pick(SIGNS, other));
            case 4, 5 -> replace(text, NUMBER, pick(NUMBERS, other));
            case 6 -> replace(text, STRING, pick(STRINGS, other));
            case 7, 8 -> replace(text, STRING, another(text, STRING));
            case 9 -> replace(text, VALUE, pick(VALUES, other));
            case 10 -> replace(text, LINE, another(text, LINE));
            default -> replace(text, LINE, "");
        };
    }

    private byte[] to(byte[] bytes) {
        if (bytes.length == 0 || kind % 8 == 0) {
            return Arrays.copyOf(bytes, place % (bytes.length + 1));
        }
        // Headers, which say the most, are at the start.
        int at = place % (kind % 8 < 3 ? Math.min(bytes.length, 32) : bytes.length);
        bytes[at] = (byte) (other % 3 == 0 ? other % 2 - 1 : other);
        return bytes;
    }

    private String replace(String text, Pattern what, String replacement) {
        List<MatchResult> found = what.matcher(text).results().toList();
        if (found.isEmpty()) {
            return text + replacement;
        }
        MatchResult chosen = pick(found, place);
        return text.substring(0, chosen.start()) + replacement + text.substring(chosen.end());
    }

    private String another(String text, Pattern what) {
        List<String> found =
                what.matcher(text).results().map(MatchResult::group).toList();
        return found.isEmpty() ? "" : pick(found, other);
    }
}
