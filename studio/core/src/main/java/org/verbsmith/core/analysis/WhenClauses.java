package org.verbsmith.core.analysis;

import java.util.regex.Pattern;

/** Finds the conditions in a file of things, which use the logic's names. */
final class WhenClauses {
    private static final Pattern WHEN =
            Pattern.compile("(?m)^[^#\\n]*?\\bwhen\\s*=\\s*(?:\"((?:[^\"\\\\\\n]|\\\\.)*+)\"|'([^'\\n]*)')");
    private static final Pattern ESCAPED_TEXT = Pattern.compile("\\\\\"(.*?)\\\\\"");

    private WhenClauses() {}

    /** The file with all else blanked, so that each condition reads as logic and keeps its place. */
    static String alone(String toml) {
        StringBuilder blanked = new StringBuilder();
        toml.chars().forEach(character -> blanked.append(character == '\n' ? '\n' : ' '));
        WHEN.matcher(toml).results().forEach(match -> {
            int group = match.group(1) == null ? 2 : 1;
            String condition = ESCAPED_TEXT.matcher(match.group(group)).replaceAll(" \"$1\" ");
            blanked.replace(match.start(group), match.end(group), condition);
        });
        return blanked.toString();
    }
}
