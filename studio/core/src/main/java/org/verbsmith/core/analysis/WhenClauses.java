package org.verbsmith.core.analysis;

import java.util.regex.Pattern;

/** Finds the conditions and effects in a file of things or a conversation, which use the logic's names. */
final class WhenClauses {
    private static final Pattern WHEN =
            Pattern.compile("(?m)^[^#\\n]*?\\bwhen\\s*=\\s*(?:\"((?:[^\"\\\\\\n]|\\\\.)*+)\"|'([^'\\n]*)')");
    private static final Pattern ESCAPED_TEXT = Pattern.compile("\\\\\"(.*?)\\\\\"");

    private static final Pattern EFFECTS = Pattern.compile("(?m)^[^#\\n]*?\\bdo\\s*=\\s*\\[([^\\]]*)]");
    private static final Pattern EFFECT_OF_NAMES =
            Pattern.compile("([\"'])(?:(?:set|reset|score|room|call) ([\\w.]+)|([\\w.]+ ?[-+]?= ?[\\w.]+))\\1");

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
        EFFECTS.matcher(toml)
                .results()
                .forEach(list -> EFFECT_OF_NAMES
                        .matcher(toml)
                        .region(list.start(1), list.end(1))
                        .results()
                        .forEach(match -> {
                            int group = match.group(2) == null ? 3 : 2;
                            blanked.replace(match.start(group), match.end(group), match.group(group));
                        }));
        return blanked.toString();
    }
}
