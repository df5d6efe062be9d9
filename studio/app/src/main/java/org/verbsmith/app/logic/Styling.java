package org.verbsmith.app.logic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.fxmisc.richtext.model.StyleSpan;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;
import org.fxmisc.richtext.model.StyledDocument;
import org.verbsmith.core.logic.Highlighter;
import org.verbsmith.core.problem.Problem;

/** The style classes of each character of a source: its syntax, and the problem that it is part of. */
final class Styling {
    /** New styles for the text from {@code start}. */
    record Patch(int start, StyleSpans<Collection<String>> spans) {}

    private final List<List<String>> styles;

    Styling(String text, List<Highlighter.Span> syntax, List<Problem> problems) {
        styles = new ArrayList<>(Collections.nCopies(text.length(), List.of()));
        for (Highlighter.Span span : syntax) {
            Collections.fill(styles.subList(span.start(), span.end()), List.of(styleClass(span.style())));
        }
        List<String> lines = Arrays.asList(text.split("\n", -1));
        problems.stream()
                .filter(problem -> problem.line() > 0 && problem.line() <= lines.size())
                .forEach(problem -> underline(problem, lines));
    }

    static String styleClass(Enum<?> kind) {
        return kind.name().toLowerCase(Locale.ROOT);
    }

    List<String> at(int offset) {
        return styles.get(offset);
    }

    /** Covers only the stretch that the document has wrong, since restyling a long logic whole would stall typing. */
    Optional<Patch> patchFor(StyledDocument<?, ?, Collection<String>> document) {
        int first = -1;
        int last = -1;
        int offset = 0;
        for (var paragraph : document.getParagraphs()) {
            for (StyleSpan<Collection<String>> span : paragraph.getStyleSpans()) {
                for (int end = offset + span.getLength(); offset < end; offset++) {
                    if (!at(offset).equals(List.copyOf(span.getStyle()))) {
                        first = first < 0 ? offset : first;
                        last = offset;
                    }
                }
            }
            offset++;
        }
        return first < 0 ? Optional.empty() : Optional.of(patch(first, last + 1));
    }

    private Patch patch(int start, int end) {
        StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
        styles.subList(start, end).forEach(style -> spans.add(style, 1));
        return new Patch(start, spans.create());
    }

    /** A problem may be a build behind the text, so it is kept inside its line. */
    private void underline(Problem problem, List<String> lines) {
        int lineStart = lines.subList(0, problem.line() - 1).stream()
                .mapToInt(line -> line.length() + 1)
                .sum();
        String line = lines.get(problem.line() - 1);
        int start = line.length() - line.stripLeading().length();
        int end = line.length();
        if (problem.column() > 0) {
            start = Math.max(0, Math.min(problem.column(), line.length()) - 1);
            end = Math.min(end, start + Math.max(1, problem.length()));
        }
        String mark = styleClass(problem.severity());
        styles.subList(lineStart + start, lineStart + end)
                .replaceAll(
                        style -> Stream.concat(style.stream(), Stream.of(mark)).toList());
    }
}
