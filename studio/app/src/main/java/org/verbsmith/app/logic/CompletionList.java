package org.verbsmith.app.logic;

import static org.verbsmith.app.ui.Controls.caption;
import static org.verbsmith.app.ui.Controls.collapsing;
import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.rigid;
import static org.verbsmith.app.ui.Controls.spring;
import static org.verbsmith.app.ui.Controls.styled;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.fxmisc.richtext.CodeArea;
import org.verbsmith.app.session.LatestOnly;
import org.verbsmith.app.session.Session;
import org.verbsmith.core.logic.edit.Completions;
import org.verbsmith.core.logic.edit.Completions.Choice;
import org.verbsmith.core.logic.edit.TextEdit;

/** Offers completions at the caret, and shows the arguments of the enclosing command. */
final class CompletionList extends VBox {
    private static final int ROWS = 8;
    private static final double WIDTH = 430;
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");
    private static final String OPENERS = "._#\"(,";

    private record Row(HBox box, Label name, Label detail) {}

    private record Answer(String text, int caret, Completions completions) {}

    private final CodeArea area;
    private final EditorPopups popups;
    private final LogicViewModel model;
    private final LatestOnly<Answer> finder;
    private final List<Row> rows = new ArrayList<>();
    private final Label footer = collapsing(label("", "footer"));
    private Answer answer = new Answer("", 0, Completions.NONE);
    private boolean wanted;
    private int selected;
    private int top;

    CompletionList(CodeArea area, EditorPopups popups, LogicViewModel model, Session session) {
        this.area = area;
        this.popups = popups;
        this.model = model;
        finder = new LatestOnly<>(session.background().afterFrame(), this::answered, session::report);
        IntStream.range(0, ROWS).forEach(this::addRow);
        footer.setWrapText(true);
        footer.setMaxWidth(Double.MAX_VALUE);
        getChildren().add(footer);
        setId("completions");
        popups.add(this);
        area.addEventFilter(KeyEvent.KEY_PRESSED, this::keyPressed);
        area.addEventFilter(KeyEvent.KEY_TYPED, this::keyTyped);
        area.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> dismiss());
        area.addEventFilter(ScrollEvent.SCROLL, event -> dismiss());
        area.focusedProperty().subscribe((before, focused) -> dismiss());
        area.currentParagraphProperty().subscribe((before, line) -> dismiss());
    }

    void open() {
        wanted = true;
        finder.submit(question());
    }

    private Supplier<Answer> question() {
        String text = model.text.getValue();
        int caret = area.getCaretPosition();
        Supplier<Completions> completions = model.completions(caret);
        return () -> new Answer(text, caret, completions.get());
    }

    private void addRow(int index) {
        Label name = rigid(label("", "source"));
        Label detail = caption("");
        HBox box = collapsing(styled(new HBox(name, spring(), detail), "choice"));
        box.setOnMouseClicked(event -> {
            selected = top + index;
            accept();
        });
        rows.add(new Row(box, name, detail));
        getChildren().add(box);
    }

    private void keyTyped(KeyEvent event) {
        char typed = event.getCharacter().isEmpty() ? 0 : event.getCharacter().charAt(0);
        // Windows reports AltGr, which types characters, as Control and Alt together.
        if (Character.isISOControl(typed) || (event.isShortcutDown() && !event.isAltDown())) {
            return;
        }
        if (Character.isLetterOrDigit(typed) || OPENERS.indexOf(typed) >= 0 || (typed == ' ' && wanted)) {
            reopenAfterThisKey();
        } else {
            dismiss();
        }
    }

    private void reopenAfterThisKey() {
        wanted = true;
        Platform.runLater(() -> {
            if (wanted) {
                open();
            }
        });
    }

    private void keyPressed(KeyEvent event) {
        if (!wanted) {
            return;
        }
        KeyCode key = event.getCode();
        boolean offering = isVisible() && !choices().isEmpty() && !event.isAltDown();
        if (offering && (key == KeyCode.UP || key == KeyCode.DOWN)) {
            selected = Math.floorMod(
                    selected + (key == KeyCode.UP ? -1 : 1), choices().size());
            present();
            event.consume();
        } else if (offering && (key == KeyCode.ENTER || key == KeyCode.TAB) && accept()) {
            event.consume();
        } else if (key == KeyCode.BACK_SPACE && isVisible()) {
            reopenAfterThisKey();
        } else if (key == KeyCode.ESCAPE && isVisible()) {
            dismiss();
            event.consume();
        } else if (key.isNavigationKey() || key.isFunctionKey() || key == KeyCode.ENTER || key == KeyCode.DELETE) {
            dismiss();
        }
    }

    private void answered(Answer latest) {
        if (wanted && isCurrent(latest)) {
            // Placing the popup lays out the text, so that is skipped while typing within one argument.
            boolean stays = isVisible()
                    && latest.completions().choices().isEmpty()
                    && latest.completions().equals(answer.completions());
            answer = latest;
            selected = 0;
            top = 0;
            if (!stays) {
                present();
            }
        }
    }

    private boolean isCurrent(Answer given) {
        return given.caret() == area.getCaretPosition() && given.text().equals(model.text.getValue());
    }

    /**
     * Inserts the selected completion, and returns whether the text changed. A list that lags behind the typing is
     * updated first.
     */
    private boolean accept() {
        if (!isCurrent(answer)) {
            answered(question().get());
        }
        Optional<Choice> choice = choices().stream()
                .skip(selected)
                .findFirst()
                .filter(chosen -> !chosen.edit().applyTo(answer.text()).equals(answer.text()));
        dismiss();
        choice.ifPresent(chosen -> {
            TextEdit edit = chosen.edit();
            area.replaceText(edit.start(), edit.end(), edit.replacement());
            area.moveTo(area.getCaretPosition() - chosen.back());
            if (chosen.back() > 0) {
                open();
            }
        });
        return choice.isPresent();
    }

    private void present() {
        List<Choice> choices = choices();
        top = Math.max(Math.min(top, selected), selected - ROWS + 1);
        for (int index = 0; index < ROWS; index++) {
            Row row = rows.get(index);
            row.box().setVisible(top + index < choices.size());
            if (row.box().isVisible()) {
                row.name().setText(choices.get(top + index).name());
                row.detail().setText(choices.get(top + index).detail());
                row.box().pseudoClassStateChanged(SELECTED, top + index == selected);
            }
        }
        String meaning = choices.isEmpty() ? "" : choices.get(selected).meaning();
        footer.setText(meaning.isEmpty() ? answer.completions().call() : meaning);
        footer.setVisible(!footer.getText().isEmpty());
        setPrefWidth(choices.isEmpty() ? USE_COMPUTED_SIZE : WIDTH);
        if (!choices.isEmpty()) {
            popups.show(this, choices.get(0).edit().start(), WIDTH);
        } else if (footer.isVisible()) {
            popups.showOverLine(this, WIDTH);
        } else {
            setVisible(false);
        }
    }

    private List<Choice> choices() {
        return answer.completions().choices();
    }

    private void dismiss() {
        wanted = false;
        setVisible(false);
    }
}
