package org.verbsmith.app.session;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HistoryTest {
    private final History<String> history = new History<>("");

    @Test
    void undoesAndRedoesInOrder() {
        history.add("first", "a");
        history.add("second", "ab");
        history.undo();
        assertThat(history.current()).isEqualTo("a");
        assertThat(history.undoName()).contains("first");
        assertThat(history.redoName()).contains("second");
        history.redo();
        history.redo();
        assertThat(history.current()).isEqualTo("ab");
    }

    @Test
    void aNewStepDropsWhatWasUndone() {
        history.add("first", "a");
        history.undo();
        history.extend("first", "b");
        assertThat(history.redoName()).isEmpty();
        history.undo();
        assertThat(history.current()).isEmpty();
    }

    @Test
    void extendsOnlyAnOpenStepOfTheSameName() {
        history.extend("typing", "a");
        history.extend("typing", "ab");
        history.seal();
        history.extend("typing", "abc");
        history.extend("other", "abcd");
        history.undo();
        assertThat(history.current()).isEqualTo("abc");
        history.undo();
        assertThat(history.current()).isEqualTo("ab");
        history.undo();
        assertThat(history.current()).isEmpty();
    }

    @Test
    void forgetsTheOldestSteps() {
        for (int step = 0; step <= History.MOST_STEPS; step++) {
            history.add("step", String.valueOf(step));
        }
        while (history.undoName().isPresent()) {
            history.undo();
        }
        assertThat(history.current()).isEqualTo("0");
    }
}
