package org.verbsmith.app.ui;

import java.util.logging.Logger;
import javafx.application.Application;
import org.verbsmith.core.problem.InputException;

/** Starts JavaFX. */
public final class Launcher {
    /** JavaFX warns whenever it is run from the class path, where it works all the same. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private Launcher() {}

    /** Returns when the application's last window has been closed. */
    public static void launch(Class<? extends Application> application, String... arguments) {
        JavaFxPlatform.requireMatchingJar();
        JAVAFX_LOG.setFilter(
                entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
        // After Ctrl+C, JavaFX stops its renderer but goes on asking it for frames until the JVM has ended.
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() -> Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {})));
        try {
            Application.launch(application, arguments);
        } catch (UnsupportedOperationException noDisplay) {
            throw new InputException(
                    "A window needs a display; verbsmith --help lists the commands that need none.", noDisplay);
        }
    }
}
