package org.verbsmith.app.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.verbsmith.core.problem.InputException;

class LatestOnlyTest {
    private final Queue<Runnable> work = new ArrayDeque<>();
    private final List<String> outcomes = new ArrayList<>();
    private final LatestOnly<String> jobs =
            new LatestOnly<>(new Background(work::add, Runnable::run), outcomes::add, outcomes::add);

    @Test
    void skipsJobsThatWereOvertaken() {
        jobs.submit(() -> "first");
        jobs.submit(() -> "second");
        jobs.submit(() -> "third");
        finishWork();
        assertThat(outcomes).containsExactly("first", "third");
    }

    @Test
    void goesOnAfterAFailure() {
        jobs.submit(() -> {
            throw new InputException("It is broken.");
        });
        jobs.submit(() -> "mended");
        finishWork();
        assertThat(outcomes).containsExactly("It is broken.", "mended");
    }

    private void finishWork() {
        while (!work.isEmpty()) {
            work.remove().run();
        }
    }
}
