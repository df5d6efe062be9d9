package org.verbsmith.core.art.picture.edit;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Changes the words of a command in its text, and keeps the spacing, the line breaks and the comments. */
final class CommandWording {
    private static final Pattern COMMENT_OR_WORD = Pattern.compile("#[^\\r\\n]*|\\P{javaWhitespace}+");

    private CommandWording() {}

    /** Both lists start with the command's name, and {@code before} has one entry for each word of the text. */
    static String of(String text, List<String> before, List<String> after) {
        List<MatchResult> words = COMMENT_OR_WORD
                .matcher(text)
                .results()
                .filter(word -> !word.group().startsWith("#"))
                .toList();
        int surplus = before.size() - after.size();
        int shared = Math.min(before.size(), after.size());
        int split = IntStream.range(0, shared)
                .filter(index -> !before.get(index).equals(after.get(index)))
                .findFirst()
                .orElse(shared);
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (int index = 0; index < words.size(); index++) {
            String space = text.substring(copied, words.get(index).start());
            copied = words.get(index).end();
            if (index >= split && index < split + surplus) {
                // A word that ends its line takes its break along; a break that ends a comment has to stay.
                boolean endsLine = text.charAt(copied) == '\n';
                result.append(space.isBlank() && (endsLine || !space.contains("\n")) ? "" : space);
                continue;
            }
            String word = after.get(index < split ? index : index - surplus);
            result.append(space)
                    .append(word.equals(before.get(index)) ? words.get(index).group() : word);
            if (index == split - 1 && surplus < 0) {
                after.subList(split, split - surplus)
                        .forEach(added -> result.append(' ').append(added));
            }
        }
        return result.append(text, copied, text.length()).toString();
    }
}
