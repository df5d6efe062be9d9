package org.verbsmith.app.ui;

import atlantafx.base.theme.PrimerDark;
import java.util.Objects;
import javafx.application.Application;
import javafx.scene.Parent;

/** AtlantaFX's dark theme, with the workbench's own styles on top. */
public final class Theme {
    private Theme() {}

    public static void install() {
        Application.setUserAgentStylesheet(new PrimerDark().getUserAgentStylesheet());
    }

    /** Call it on the root of every window and dialog. */
    public static void apply(Parent root) {
        root.getStylesheets()
                .add(Objects.requireNonNull(Theme.class.getResource("workbench.css"))
                        .toExternalForm());
    }
}
