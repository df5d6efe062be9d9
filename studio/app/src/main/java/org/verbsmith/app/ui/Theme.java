package org.verbsmith.app.ui;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.stage.Window;

/** One of AtlantaFX's themes, with the workbench's own colours and styles on top. All windows have the same. */
public enum Theme {
    DARK,
    LIGHT;

    private static final List<String> SHEETS = List.of(
            "workbench.css",
            "preview.css",
            "playtest.css",
            "logic.css",
            "forms.css",
            "starter.css",
            "export.css",
            "welcome.css");

    private static Theme current = DARK;

    public static Image icon() {
        return new Image(address("verbsmith.png"));
    }

    public static Theme current() {
        return current;
    }

    /** Dialogs and popups take their styles from the scene of the window that owns them. */
    public static void apply(Scene scene) {
        Application.setUserAgentStylesheet(
                (current == DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
        scene.getProperties().put(Theme.class, current);
        scene.getStylesheets()
                .setAll(Stream.concat(Stream.of(current == DARK ? "dark.css" : "light.css"), SHEETS.stream())
                        .map(Theme::address)
                        .toList());
    }

    public static void choose(Theme theme) {
        current = theme;
        Window.getWindows().stream()
                .map(Window::getScene)
                .filter(scene -> scene != null && scene.getProperties().containsKey(Theme.class))
                .toList()
                .forEach(Theme::apply);
    }

    private static String address(String name) {
        return Objects.requireNonNull(Theme.class.getResource(name)).toExternalForm();
    }
}
