package org.verbsmith.app.ui;

import javafx.animation.PauseTransition;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;

/** The size that a window wants, and the least that it can do with. */
public record WindowSize(int width, int height, int leastWidth, int leastHeight) {
    private static final Duration SETTLING = Duration.seconds(2);

    /** At this size, or as near as the screen allows. */
    public void show(Stage stage) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double fittingWidth = Math.min(width, screen.getWidth());
        double fittingHeight = Math.min(height, screen.getHeight());
        stage.getIcons().setAll(Theme.icon());
        stage.setWidth(fittingWidth);
        stage.setHeight(fittingHeight);
        // Under Openbox, JavaFX 21 shrinks a new window to its least size, so that is lowered only afterwards.
        stage.setMinWidth(fittingWidth);
        stage.setMinHeight(fittingHeight);
        PauseTransition settling = new PauseTransition(SETTLING);
        settling.setOnFinished(event -> {
            stage.setMinWidth(Math.min(leastWidth, fittingWidth));
            stage.setMinHeight(Math.min(leastHeight, fittingHeight));
        });
        stage.show();
        settling.play();
    }
}
