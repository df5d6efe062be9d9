package org.verbsmith.app.workbench;

import java.nio.file.Path;
import java.util.logging.Logger;
import javafx.application.Application;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.verbsmith.app.session.Background;
import org.verbsmith.core.problem.InputException;

/** The way into the studio's window. */
public final class Workbench {
    /** JavaFX warns whenever it is run from the class path, where it works all the same. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private Workbench() {}

    /**
     * Shows the window, and returns when it has been closed.
     *
     * @param path a project, or a game's folder or zip; null shows the start view
     */
    public static void launch(@Nullable Path path) {
        JAVAFX_LOG.setFilter(
                entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
        try {
            Application.launch(Studio.class, path == null ? new String[0] : new String[] {path.toString()});
        } catch (UnsupportedOperationException noDisplay) {
            throw new InputException(
                    "The studio needs a display; verbsmith --help lists the commands that need none.", noDisplay);
        }
    }

    /** Public only because JavaFX makes it by reflection. */
    public static final class Studio extends Application {
        @Override
        public void start(Stage stage) {
            WorkbenchViewModel model = new WorkbenchViewModel(Background.forJavaFx(), new DialogPrompts(stage));
            new WorkbenchWindow(stage, model).show();
            getParameters().getRaw().forEach(path -> model.open(Path.of(path)));
        }
    }
}
