package org.verbsmith.app.controls;

import java.util.Objects;
import javafx.scene.layout.Region;

/** The look that the two editors share. */
final class ControlsStyle {
    private ControlsStyle() {}

    static void apply(Region editor) {
        editor.getStyleClass().add("controls-editor");
        editor.getStylesheets()
                .add(Objects.requireNonNull(ControlsStyle.class.getResource("controls.css"))
                        .toExternalForm());
    }
}
