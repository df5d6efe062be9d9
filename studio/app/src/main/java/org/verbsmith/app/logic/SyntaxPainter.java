package org.verbsmith.app.logic;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.StyleSpan;
import org.fxmisc.richtext.model.StyleSpansBuilder;
import org.verbsmith.app.session.LatestOnly;
import org.verbsmith.app.session.Session;
import org.verbsmith.core.logic.Highlighter;
import org.verbsmith.core.logic.edit.Hit;
import org.verbsmith.core.logic.edit.Typing;
import org.verbsmith.core.problem.Problem;

/** Keeps the lines in view styled. The text is scanned in the background, and only lines that differ are touched. */
final class SyntaxPainter {
    private static final int LINES_BEYOND_VIEW = 30;

    private record Scanned(String text, List<Highlighter.Span> spans) {}

    private final CodeArea area;
    private final ObservableValue<CodeViewport.Lines> inView;
    private final LogicViewModel model;
    private final LatestOnly<Scanned> scanner;
    private Scanned scanned = new Scanned("", List.of());
    private List<LineStyles.Mark> found = List.of();
    private List<Problem> problems = List.of();
    private boolean due;

    SyntaxPainter(CodeArea area, ObservableValue<CodeViewport.Lines> inView, LogicViewModel model, Session session) {
        this.area = area;
        this.inView = inView;
        this.model = model;
        scanner = new LatestOnly<>(
                session.background().afterFrame(),
                latest -> {
                    scanned = latest;
                    repaint();
                },
                session::report);
        inView.subscribe((before, lines) -> repaint());
        area.caretPositionProperty().subscribe((before, caret) -> repaint());
    }

    void rescan(String text) {
        scanner.submit(() -> new Scanned(text, model.syntax(text)));
    }

    void markProblems(List<Problem> latest) {
        problems = latest;
        repaint();
    }

    void markFound(List<Hit> hits) {
        found = hits.stream()
                .map(Hit::place)
                .map(place -> new LineStyles.Mark(place.start(), place.start() + place.length(), "found"))
                .toList();
        repaint();
    }

    /** Schedules a repaint, since the area may be in the middle of an edit or a layout. */
    private void repaint() {
        if (!due) {
            due = true;
            Platform.runLater(this::paint);
        }
    }

    private void paint() {
        due = false;
        String text = scanned.text();
        if (area.getScene() == null || !text.equals(model.text.getValue()) || text.length() != area.getLength()) {
            return;
        }
        int lines = area.getParagraphs().size();
        int first = Math.max(0, Math.min(inView.getValue().first(), lines - 1) - LINES_BEYOND_VIEW);
        int last = Math.min(lines, inView.getValue().last() + LINES_BEYOND_VIEW);
        int from = area.getAbsolutePosition(first, 0);
        int to = area.getAbsolutePosition(last - 1, area.getParagraphLength(last - 1));
        List<LineStyles.Mark> marks = Stream.concat(
                        found.stream().filter(mark -> mark.end() > from && mark.start() < to),
                        Typing.bracketPair(text, scanned.spans(), area.getCaretPosition()).stream()
                                .map(offset -> new LineStyles.Mark(offset, offset + 1, "bracket")))
                .toList();
        paint(new LineStyles(text, scanned.spans(), problems, marks), first, last, from);
    }

    /** Neighbouring lines that differ go in one change, which costs far less than one for each. */
    private void paint(LineStyles styling, int first, int last, int from) {
        List<List<String>> run = new ArrayList<>();
        int start = from;
        for (int line = first; line < last; line++) {
            int end = start + area.getParagraphLength(line);
            List<List<String>> wanted = styling.ofLine(line + 1, start, end);
            if (has(line, wanted) && !(wanted.isEmpty() && !run.isEmpty())) {
                apply(run, start);
            } else {
                run.addAll(wanted);
                run.add(List.of());
            }
            start = end + 1;
        }
        apply(run, start);
    }

    private boolean has(int line, List<List<String>> wanted) {
        int column = 0;
        for (StyleSpan<Collection<String>> span : area.getParagraph(line).getStyleSpans()) {
            for (int end = column + span.getLength(); column < end; column++) {
                if (!wanted.get(column).equals(List.copyOf(span.getStyle()))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Applies a run of styles that ends with the line break before {@code next}, and clears the run. */
    private void apply(List<List<String>> run, int next) {
        if (!run.isEmpty()) {
            StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
            run.subList(0, run.size() - 1).forEach(style -> spans.add(style, 1));
            area.setStyleSpans(next - run.size(), spans.create());
            run.clear();
        }
    }
}
