package org.verbsmith.app.ui;

import atlantafx.base.theme.PrimerDark;
import java.util.List;
import java.util.Objects;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.image.Image;

/** AtlantaFX's dark theme, with the workbench's own styles on top. */
public final class Theme {
    private Theme() {}

    public static Image icon() {
        return new Image(
                Objects.requireNonNull(Theme.class.getResource("verbsmith.png")).toExternalForm());
    }

    /** Dialogs and popups take their styles from the scene of the window that owns them. */
    public static void apply(Scene scene) {
        Application.setUserAgentStylesheet(new PrimerDark().getUserAgentStylesheet());
        for (String sheet : List.of(
                "workbench.css",
                "preview.css",
                "playtest.css",
                "logic.css",
                "forms.css",
                "starter.css",
                "export.css")) {
            scene.getStylesheets()
                    .add(Objects.requireNonNull(Theme.class.getResource(sheet)).toExternalForm());
        }
    }
}
