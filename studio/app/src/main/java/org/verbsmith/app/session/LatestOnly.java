package org.verbsmith.app.session;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs one job at a time in the background. Of the jobs that arrive meanwhile, only the latest is kept. */
public final class LatestOnly<T> {
    private final Background background;
    private final Consumer<T> done;
    private final Consumer<String> failed;
    private @Nullable Supplier<T> waiting;
    private boolean running;

    public LatestOnly(Background background, Consumer<T> done, Consumer<String> failed) {
        this.background = background;
        this.done = done;
        this.failed = failed;
    }

    public void submit(Supplier<T> job) {
        waiting = job;
        startWaiting();
    }

    private void startWaiting() {
        Supplier<T> job = waiting;
        if (job != null && !running) {
            waiting = null;
            running = true;
            background.run(job, result -> finish(done, result), sentence -> finish(failed, sentence));
        }
    }

    private <R> void finish(Consumer<R> receiver, R outcome) {
        running = false;
        receiver.accept(outcome);
        startWaiting();
    }
}
