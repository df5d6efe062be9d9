package org.verbsmith.app.logic;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import org.verbsmith.app.session.Session;
import org.verbsmith.core.build.Build;
import org.verbsmith.core.logic.Highlighter;
import org.verbsmith.core.problem.Problem;

/** One text file of the project, and what is wrong with it. */
final class LogicViewModel {
    private static final int NOWHERE = -1;

    private final Session session;
    private final String path;
    private final ObservableValue<String> text;
    private final ObservableValue<List<Problem>> problems;
    private int lastTypedEnd = NOWHERE;

    LogicViewModel(Session session, String path) {
        this.session = session;
        this.path = path;
        text = session.project().map(project -> project.text(path).orElse(""));
        problems = session.findings().all().map(all -> {
            // While there are errors, the other findings are from an earlier text, and their lines may have moved.
            Build build = session.build().getValue();
            return (build.hasErrors() ? build.problems() : all)
                    .stream().filter(problem -> problem.file().equals(path)).toList();
        });
    }

    ObservableValue<String> text() {
        return text;
    }

    ObservableValue<List<Problem>> problems() {
        return problems;
    }

    /** Only logic has a syntax to colour. Any thread may ask. */
    List<Highlighter.Span> syntax(String source) {
        return path.startsWith("logic/") ? Highlighter.spans(source) : List.of();
    }

    /** A run of typing in one place is one undo step; a new line or another place starts the next. */
    void type(String typed) {
        TextChange change = TextChange.between(text.getValue(), typed);
        boolean continues = Math.abs(change.end() - lastTypedEnd) <= 1
                && !change.replacement().contains("\n");
        lastTypedEnd = change.start() + change.replacement().length();
        session.type(path, typed, continues);
    }

    boolean hasError(int line) {
        return problems.getValue().stream().anyMatch(problem -> problem.isError() && problem.line() == line);
    }

    /** The worst problem on the caret's line, or else the file's first error. */
    Optional<Problem> problemToExplain(int line) {
        return problems.getValue().stream()
                .filter(problem -> problem.line() == line)
                .min(Comparator.comparing(Problem::severity))
                .or(() -> problems.getValue().stream().filter(Problem::isError).findFirst());
    }
}
