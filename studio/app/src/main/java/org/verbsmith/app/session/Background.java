package org.verbsmith.app.session;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import org.verbsmith.core.problem.InputException;

/**
 * Keeps slow work off the JavaFX thread.
 *
 * @param workers runs the work
 * @param foreground delivers the result
 * @param lateWorkers runs low-priority work, after the window's next frame
 * @param afterPause runs an action in the foreground after a short delay
 */
public record Background(Executor workers, Executor foreground, Executor lateWorkers, Executor afterPause) {
    private static final int PAUSE_MILLIS = 500;
    private static final System.Logger LOG = System.getLogger(Background.class.getName());

    /** A background with no delays or priorities. */
    public Background(Executor workers, Executor foreground) {
        this(workers, foreground, workers, foreground);
    }

    public static Background forJavaFx() {
        Executor yielding = Executors.newCachedThreadPool(work -> daemon(work, Thread.MIN_PRIORITY));
        return new Background(
                Executors.newCachedThreadPool(work -> daemon(work, Thread.NORM_PRIORITY)),
                Platform::runLater,
                work -> afterNextPulse(() -> yielding.execute(work)),
                CompletableFuture.delayedExecutor(PAUSE_MILLIS, TimeUnit.MILLISECONDS, Platform::runLater));
    }

    /** A background for work that waits until the window has shown what started it, such as a keystroke. */
    public Background afterFrame() {
        return new Background(lateWorkers, foreground, lateWorkers, afterPause);
    }

    /** Calls either {@code done} with the result, or {@code failed} with one sentence for the user. */
    public <T> void run(Supplier<T> work, Consumer<T> done, Consumer<String> failed) {
        var unused = CompletableFuture.supplyAsync(work, workers)
                .whenComplete((result, failure) -> foreground.execute(() -> {
                    if (failure == null) {
                        done.accept(result);
                    } else {
                        failed.accept(sentence(failure.getCause()));
                    }
                }));
    }

    private static String sentence(@Nullable Throwable failure) {
        if (failure instanceof InputException) {
            return String.valueOf(failure.getMessage());
        }
        LOG.log(System.Logger.Level.ERROR, "Background work failed", failure);
        return "Verbsmith ran into a fault of its own: " + failure + ".";
    }

    private static void afterNextPulse(Runnable action) {
        new AnimationTimer() {
            @Override
            public void handle(long now) {
                stop();
                Platform.runLater(action);
            }
        }.start();
    }

    @SuppressWarnings("ThreadPriorityCheck") // No result depends on it, only how soon a key shows.
    private static Thread daemon(Runnable work, int priority) {
        Thread thread = new Thread(work, "verbsmith-background");
        thread.setDaemon(true);
        thread.setPriority(priority);
        return thread;
    }
}
