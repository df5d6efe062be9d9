package org.verbsmith.app.workbench;

import static org.verbsmith.app.ui.Controls.collapsing;

import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.PauseTransition;
import javafx.animation.Timeline;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.controlsfx.control.StatusBar;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Controls;

/** The status bar: the latest message, or the work under way with a Cancel button. */
final class StatusLine extends StatusBar {
    /** An edit is shown only after this long, so that quick edits don't make the bar flicker. */
    private static final Duration SLOW = Duration.millis(400);

    private static final Duration TURN_EVERY = Duration.millis(250);

    private final ObjectProperty<Optional<String>> slowEdit = new SimpleObjectProperty<>(Optional.empty());

    StatusLine(WorkbenchViewModel model) {
        ObservableValue<Optional<String>> edit = model.current
                .session()
                .flatMap(open -> open.map(Session::editUnderWay).orElse(null))
                .orElse(Optional.empty());
        PauseTransition wait = new PauseTransition(SLOW);
        wait.setOnFinished(event -> slowEdit.set(edit.getValue()));
        edit.subscribe(name -> {
            slowEdit.set(Optional.empty());
            wait.playFromStart();
        });

        textProperty()
                .bind(Bindings.createStringBinding(
                        () -> slowEdit.get()
                                .map(name -> "Working on " + name + "…")
                                .orElse(model.jobs.status().getValue()),
                        slowEdit,
                        model.jobs.status()));
        Node spinner = spinner();
        spinner.visibleProperty().bind(slowEdit.isNotEqualTo(Optional.empty()).or(model.jobs.busy()));
        ObservableValue<Boolean> reading = model.jobs.cancellable();
        Button cancel = collapsing(Controls.button("Cancel", Feather.X, model::cancel));
        cancel.setId("cancel-work");
        cancel.visibleProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> reading.getValue() || slowEdit.get().isPresent(), reading, slowEdit));
        getRightItems().addAll(spinner, cancel);
        setAccessibleText("Status");
    }

    /**
     * Turns in steps while it is visible. Without a graphics card each frame copies the whole window, so a smooth
     * animation would take half a core from the work that it stands for.
     */
    private static Node spinner() {
        FontIcon icon = new FontIcon(Feather.REFRESH_CW);
        Timeline turning = new Timeline(new KeyFrame(TURN_EVERY, event -> icon.setRotate(icon.getRotate() + 45)));
        turning.setCycleCount(Animation.INDEFINITE);
        StackPane spinner = new StackPane(icon);
        spinner.setPadding(new Insets(0, 8, 0, 8));
        spinner.visibleProperty().subscribe((before, visible) -> {
            if (visible) {
                turning.play();
            } else {
                turning.stop();
            }
        });
        return spinner;
    }
}
