package org.verbsmith.app.ui.form;

import static org.verbsmith.app.ui.Controls.paragraph;
import static org.verbsmith.app.ui.Controls.styled;

import java.util.Optional;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.verbsmith.app.session.BackgroundResult;

/** A dialog around a form, whose result is worked out in the background as the author fills it in. */
public final class FormDialog {
    private FormDialog() {}

    /** A line that describes the result, or says in red why there is none. */
    public static <T> Label verdict(BackgroundResult<T> work, Function<T, String> describe) {
        Label label = paragraph("");
        label.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> work.result()
                                .getValue()
                                .map(describe)
                                .orElse(work.refusal().getValue()),
                        work.result(),
                        work.refusal()));
        work.refusal()
                .subscribe(refusal -> label.getStyleClass().setAll("label", refusal.isEmpty() ? "muted" : "refusal"));
        return label;
    }

    /** Shows the form and waits. The {@code action} button is enabled only while the form is {@code ready}. */
    public static boolean confirm(
            Window owner, String title, String action, ObservableValue<Boolean> ready, VBox form) {
        ButtonType done = new ButtonType(action, ButtonData.OK_DONE);
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setTitle(title);
        dialog.getDialogPane().setContent(styled(form, "form"));
        dialog.getDialogPane().getButtonTypes().addAll(done, ButtonType.CANCEL);
        dialog.getDialogPane().lookupButton(done).setId("confirm");
        dialog.getDialogPane().lookupButton(done).disableProperty().bind(ready.map(on -> !on));
        // A list would keep Esc for itself, and Enter too when it has no row to open.
        form.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getTarget() instanceof ListView<?> list
                    && (event.getCode() == KeyCode.ESCAPE
                            || (event.getCode() == KeyCode.ENTER
                                    && list.getSelectionModel().isEmpty()))) {
                event.consume();
                ((ButtonBase) dialog.getDialogPane()
                                .lookupButton(event.getCode() == KeyCode.ENTER ? done : ButtonType.CANCEL))
                        .fire();
            }
        });
        dialog.setOnShown(event -> Platform.runLater(() -> Optional.ofNullable(form.lookup(".text-field"))
                .orElseGet(() -> form.lookup(".list-view"))
                .requestFocus()));
        return dialog.showAndWait().filter(done::equals).isPresent();
    }
}
