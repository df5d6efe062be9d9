package org.verbsmith.app.project.housekeeping;

import static org.verbsmith.app.ui.Controls.caption;
import static org.verbsmith.app.ui.Controls.cellRow;
import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.rigid;
import static org.verbsmith.app.ui.Controls.spring;
import static org.verbsmith.app.ui.Controls.styled;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.verbsmith.app.session.Navigator;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.app.ui.form.Fields;
import org.verbsmith.app.ui.form.FormDialog;
import org.verbsmith.app.ui.form.FormGrid;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.housekeeping.Reference;

/** Shows an asset's usages and what a job will do to them, and asks for the new name or number. */
final class ChoreDialog {
    private ChoreDialog() {}

    /** Waits for the answer. Opening a place closes the dialog, and goes there. */
    static boolean confirm(Window owner, Chore chore, ChoreViewModel model, Navigator navigator) {
        ListView<Reference> list = styled(new ListView<>(model.places), "places");
        Controls.showItems(list, "Usages", ChoreDialog::row);
        list.setPlaceholder(new Region());
        Controls.onOpen(list, reference -> {
            list.getScene().getWindow().hide();
            navigator.show(reference.place());
        });
        // Enter on a place opens it, and must not go on to confirm the job.
        list.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                event.consume();
            }
        });
        VBox form = styled(new VBox(label(model.title(), "pane-title")), "chore");
        if (chore != Chore.DELETE) {
            TextField field = Fields.live("name", chore == Chore.RENUMBER ? "A free number" : "A name", model.typed);
            form.getChildren().add(new FormGrid().row(chore == Chore.RENUMBER ? "New number" : "Name", field));
            if (chore == Chore.RENUMBER) {
                model.suggestNumber(free -> {
                    if (field.getText().isEmpty()) {
                        field.setText(Integer.toString(free));
                        field.selectAll();
                    }
                });
            }
        }
        Label verdict = FormDialog.verdict(model.trial, upshot -> String.join(" ", upshot.notes()));
        VBox.setVgrow(list, Priority.ALWAYS);
        form.getChildren()
                .addAll(
                        verdict,
                        label(model.summary()),
                        list,
                        caption("Double-click a place to go there instead. Undo takes the whole job back."));
        return FormDialog.confirm(owner, chore.verb(), chore.verb(), model.trial.ready(), form);
    }

    private static Node row(Reference reference) {
        Label line = label(reference.line(), "source");
        HBox place = cellRow(line, spring(), rigid(caption(reference.where())));
        if (reference.caution().isEmpty()) {
            return place;
        }
        place.getChildren().add(0, Controls.icon(Problem.Severity.WARNING));
        Label caution = styled(caption(reference.caution()), "caution");
        Controls.hint(caution, reference.caution());
        return new VBox(place, caution);
    }
}
