package org.verbsmith.app.logic;

import static org.verbsmith.app.ui.Controls.collapsing;
import static org.verbsmith.app.ui.Controls.label;

import java.util.Optional;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.util.Subscription;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.util.UndoUtils;
import org.verbsmith.app.debugger.BreakpointMarks;
import org.verbsmith.app.session.LatestOnly;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.core.problem.Problem;

/** Edits one source file, with highlighting, line numbers and its problems in place. */
public final class LogicEditor extends BorderPane implements AutoCloseable {
    private static final PseudoClass ERROR = PseudoClass.getPseudoClass("error");
    private static final int LINES_ABOVE_TARGET = 5;

    private record Restyled(String text, Optional<Styling.Patch> patch) {}

    private final LogicViewModel model;
    private final SaidMarks marks;
    private final BreakpointMarks breakpoints;
    private final CodeArea area = new CodeArea();
    private final Label lineProblem = collapsing(label("", "line-problem"));
    private final LatestOnly<Restyled> styling;
    private final Subscription subscriptions;
    private boolean following;

    public LogicEditor(Session session, String path) {
        model = new LogicViewModel(session, path);
        marks = new SaidMarks(session, path);
        breakpoints = new BreakpointMarks(session, path);
        styling = new LatestOnly<>(session.background(), this::apply, lineProblem::setText);
        // The session keeps the one history of all edits.
        area.setUndoManager(UndoUtils.noOpUndoManager());
        area.replaceText(model.text().getValue());
        area.moveTo(0);
        area.showParagraphAtTop(0);
        area.setParagraphGraphicFactory(this::gutter);
        area.textProperty().subscribe((before, text) -> {
            if (!following) {
                model.type(text);
            }
            restyle();
        });
        area.currentParagraphProperty().subscribe((before, line) -> showLineProblem());
        area.addEventHandler(KeyEvent.KEY_PRESSED, this::keepIndent);
        area.addEventHandler(
                KeyEvent.KEY_PRESSED, event -> breakpoints.keyPressed(event, area.getCurrentParagraph() + 1));
        lineProblem.setWrapText(true);
        setCenter(new VirtualizedScrollPane<>(area));
        setBottom(lineProblem);
        subscriptions = Subscription.combine(
                model.text().subscribe(this::follow), model.problems().subscribe(problems -> {
                    restyle();
                    showLineProblem();
                }));
    }

    /** Puts the caret at a place, counted from 1, and takes the focus. Line 0 leaves the caret where it is. */
    public void reveal(int line, int column) {
        area.requestFocus();
        if (line == 0) {
            return;
        }
        int paragraph = Math.max(0, Math.min(line, area.getParagraphs().size()) - 1);
        area.moveTo(paragraph, Math.max(0, Math.min(column - 1, area.getParagraphLength(paragraph))));
        int top = Math.max(0, paragraph - LINES_ABOVE_TARGET);
        area.showParagraphAtTop(top);
        // A new editor's scroll bar settles later, and may take the view back to the start.
        Platform.runLater(() -> area.showParagraphAtTop(top));
    }

    @Override
    public void requestFocus() {
        area.requestFocus();
    }

    @Override
    public void close() {
        subscriptions.unsubscribe();
        marks.close();
        area.dispose();
    }

    /** Takes over a change that was made elsewhere, such as an undo. */
    private void follow(String text) {
        if (!text.equals(area.getText())) {
            TextChange change = TextChange.between(area.getText(), text);
            following = true;
            area.replaceText(change.start(), change.end(), change.replacement());
            following = false;
            area.requestFollowCaret();
        }
    }

    private void keepIndent(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER && area.getCaretColumn() == 0 && area.getCurrentParagraph() > 0) {
            String above = area.getText(area.getCurrentParagraph() - 1);
            area.replaceSelection(
                    above.substring(0, above.length() - above.stripLeading().length()));
        }
    }

    private void restyle() {
        var document = area.getContent().snapshot();
        var problems = model.problems().getValue();
        styling.submit(() -> {
            String text = document.getText();
            return new Restyled(text, new Styling(text, model.syntax(text), problems).patchFor(document));
        });
    }

    private void apply(Restyled restyled) {
        if (restyled.text().equals(area.getText())) {
            restyled.patch().ifPresent(patch -> {
                area.setStyleSpans(patch.start(), patch.spans());
                // A job that is waiting compared its styles with those from before this patch.
                restyle();
            });
        }
    }

    private void showLineProblem() {
        Optional<Problem> problem = model.problemToExplain(area.getCurrentParagraph() + 1);
        lineProblem.setVisible(problem.isPresent());
        problem.ifPresent(shown -> {
            lineProblem.setText((shown.line() == 0 ? "" : "Line " + shown.line() + ": ") + shown.message());
            lineProblem.setGraphic(Controls.icon(shown.severity()));
        });
    }

    private Node gutter(int paragraph) {
        Label number = label(String.valueOf(paragraph + 1), "gutter");
        number.setMaxHeight(Double.MAX_VALUE);
        model.problems()
                .when(number.sceneProperty().isNotNull())
                .subscribe(problems -> number.pseudoClassStateChanged(ERROR, model.hasError(paragraph + 1)));
        return new HBox(breakpoints.at(paragraph + 1), number, marks.at(paragraph + 1));
    }
}
