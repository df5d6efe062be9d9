package org.verbsmith.app.workbench;

import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.styled;

import atlantafx.base.theme.Styles;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.verbsmith.app.ui.Command;

/** What the window shows while nothing is open. */
final class StartView extends VBox {
    StartView(Command newProject, Command openFolder, Command openZip, Command openSample) {
        HBox choices = new HBox(
                styled(openFolder.button(), Styles.ACCENT), openZip.button(), newProject.button(), openSample.button());
        getStyleClass().add("start");
        getChildren()
                .addAll(
                        label("Verbsmith", "headline"),
                        label("Turn an AGI adventure into a game for ten buttons, or start one of your own."),
                        styled(choices, "choices"),
                        label(
                                "Open a Verbsmith project, or any AGI game. A game's own files are never changed.",
                                "muted"));
    }
}
