package org.verbsmith.app.preview;

import java.util.Objects;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.control.Alert;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.verbsmith.app.session.Background;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Alerts;
import org.verbsmith.app.ui.Command;
import org.verbsmith.app.ui.Launcher;
import org.verbsmith.app.ui.Theme;
import org.verbsmith.core.build.Build;

/** A window with nothing but the preview. Public only because JavaFX makes it by reflection. */
public final class PlayWindow extends Application {
    private static final int ZOOM = 4;

    private static @Nullable Build build;

    /** Returns when the window has been closed. */
    public static void play(Build game) {
        build = game;
        Launcher.launch(PlayWindow.class);
    }

    @Override
    public void start(Stage stage) {
        Build game = Objects.requireNonNull(build);
        Session session = new Session(
                game,
                Background.forJavaFx(),
                sentence -> Alerts.show(stage, new Alert(Alert.AlertType.ERROR, sentence)));
        PreviewView preview = new PreviewView(session, true);
        Scene scene = new Scene(preview, PreviewView.widthFor(ZOOM), PreviewView.heightFor(ZOOM));
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> Command.dispatch(event, preview.commands()));
        Theme.apply(scene);
        stage.setTitle(game.project().settings().title());
        stage.setScene(scene);
        stage.setOnHidden(event -> preview.close());
        stage.show();
        preview.requestFocus();
    }
}
