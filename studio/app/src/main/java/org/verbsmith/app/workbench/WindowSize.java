package org.verbsmith.app.workbench;

import javafx.animation.PauseTransition;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;

/** Gives the window a size that suits the screen. */
final class WindowSize {
    private static final int WIDTH = 1500;
    private static final int HEIGHT = 940;
    private static final int LEAST_WIDTH = 1200;
    private static final int LEAST_HEIGHT = 680;
    private static final Duration SETTLING = Duration.seconds(2);

    private WindowSize() {}

    static void show(Stage stage) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = Math.min(WIDTH, screen.getWidth());
        double height = Math.min(HEIGHT, screen.getHeight());
        stage.setWidth(width);
        stage.setHeight(height);
        // Under Openbox, JavaFX 21 shrinks a new window to its least size, so that is lowered only afterwards.
        stage.setMinWidth(width);
        stage.setMinHeight(height);
        PauseTransition settling = new PauseTransition(SETTLING);
        settling.setOnFinished(event -> {
            stage.setMinWidth(Math.min(LEAST_WIDTH, width));
            stage.setMinHeight(Math.min(LEAST_HEIGHT, height));
        });
        stage.show();
        settling.play();
    }
}
