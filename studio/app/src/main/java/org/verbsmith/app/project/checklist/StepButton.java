package org.verbsmith.app.project.checklist;

import static org.verbsmith.app.ui.Controls.caption;
import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.rigid;
import static org.verbsmith.app.ui.Controls.spring;
import static org.verbsmith.app.ui.Controls.styled;

import java.util.Locale;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.verbsmith.app.ui.Controls;

/** A line of a checklist, which ticks itself. */
final class StepButton extends Button {
    private static final PseudoClass DONE = PseudoClass.getPseudoClass("done");

    StepButton(Enum<?> step, String title, String advice, ObservableValue<StepStatus> status, Runnable go) {
        FontIcon mark = styled(new FontIcon(Feather.CIRCLE), "state");
        Label count = label("", "badge");
        VBox words = new VBox(new HBox(rigid(label(title, "pane-title")), spring(), count), caption(advice));
        HBox.setHgrow(words, Priority.ALWAYS);
        setGraphic(styled(new HBox(mark, words, new FontIcon(Feather.CHEVRON_RIGHT)), "line"));
        getStyleClass().add("step");
        setId("step-" + step.name().toLowerCase(Locale.ROOT));
        setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        setTooltip(Controls.tooltip(advice));
        setOnAction(event -> go.run());
        status.subscribe(now -> {
            pseudoClassStateChanged(DONE, now.done());
            mark.setIconCode(now.done() ? Feather.CHECK_CIRCLE : Feather.CIRCLE);
            count.setText(now.text());
            setAccessibleText(title + ": " + now.text());
        });
    }
}
