package org.verbsmith.core.art.sound;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.verbsmith.core.project.text.TextWord;
import org.verbsmith.core.project.text.WrappedText;

/** Replaces words of a text. A line that grows too long is broken, and one that is left empty goes. */
final class WordChanges {
    /** Longer than a wrapped line, so that one more note doesn't break a line at once. */
    private static final int LONGEST_LINE = 120;

    private final String text;
    private final List<String> lines;
    private final Map<Integer, NavigableMap<Integer, Change>> changesByLine = new HashMap<>();
    private final WrappedText appended = new WrappedText();

    private record Change(TextWord word, String replacement) {}

    WordChanges(String text) {
        this.text = text;
        lines = text.lines().toList();
    }

    void replace(TextWord word, List<String> words) {
        if (!words.equals(List.of(word.text()))) {
            changesByLine
                    .computeIfAbsent(word.line() - 1, line -> new TreeMap<>())
                    .put(word.column(), new Change(word, String.join(" ", words)));
        }
    }

    void append(String heading, List<String> words) {
        appended.line(heading).line("   ");
        words.forEach(appended::word);
    }

    String apply() {
        if (changesByLine.isEmpty() && appended.toString().isEmpty()) {
            return text;
        }
        StringBuilder result = new StringBuilder();
        for (int index = 0; index < lines.size(); index++) {
            NavigableMap<Integer, Change> changes = changesByLine.get(index);
            result.append(changes == null ? lines.get(index) + "\n" : changed(lines.get(index), changes));
        }
        return result.append(appended).toString();
    }

    private static String changed(String line, NavigableMap<Integer, Change> changes) {
        StringBuilder edited = new StringBuilder(line);
        for (Change change : changes.descendingMap().values()) {
            int start = change.word().column() - 1;
            int end = start + change.word().text().length();
            boolean takesSpace = change.replacement().isEmpty() && end < edited.length();
            edited.replace(start, takesSpace ? end + 1 : end, change.replacement());
        }
        String result = edited.toString().stripTrailing();
        return result.isEmpty() ? "" : wrapped(result);
    }

    /** A comment at the line's end stays at the end of its last part. */
    private static String wrapped(String line) {
        String[] parts = line.split("\\s(?=#)", 2);
        if (parts[0].length() <= LONGEST_LINE || line.stripLeading().startsWith("#")) {
            return line + "\n";
        }
        List<String> words = List.of(parts[0].strip().split("\\s+", -1));
        WrappedText text = new WrappedText().line(line.substring(0, line.indexOf(words.get(0))) + words.get(0));
        words.stream().skip(1).forEach(text::word);
        return text.toString().stripTrailing() + (parts.length > 1 ? " " + parts[1] : "") + "\n";
    }
}
