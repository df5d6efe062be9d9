package org.verbsmith.core.text;

import java.util.ArrayList;
import java.util.List;
import org.verbsmith.core.problem.Problem;

/** A word of a file in which white space parts the words, and a word that starts with # starts a comment. */
public record Token(String text, String file, int line, int column) {
    public static List<Token> split(String file, String source) {
        List<Token> tokens = new ArrayList<>();
        int lineNumber = 0;
        for (String line : source.lines().toList()) {
            lineNumber++;
            int start = 0;
            while (start < line.length() && line.charAt(start) != '#') {
                int end = start;
                while (end < line.length() && !Character.isWhitespace(line.charAt(end))) {
                    end++;
                }
                if (end > start) {
                    tokens.add(new Token(line.substring(start, end), file, lineNumber, start + 1));
                }
                start = end + 1;
            }
        }
        return tokens;
    }

    public Problem error(String message) {
        return new Problem(Problem.Severity.ERROR, file, line, column, text.length(), message);
    }

    public Problem unexpected(String wanted) {
        return error("Expected " + wanted + " in place of \"" + text + "\".");
    }
}
