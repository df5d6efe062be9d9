package org.verbsmith.app.play.preview;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StepPacerTest {
    private static final long SECOND = 1_000_000_000L;

    private final StepPacer clock = new StepPacer();

    @ParameterizedTest
    @ValueSource(ints = {25, 60, 144})
    void givesSixtyStepsASecondOnAnyDisplay(int hertz) {
        int steps = IntStream.rangeClosed(0, 10 * hertz)
                .map(pulse -> clock.stepsDue(pulse * SECOND / hertz))
                .sum();
        assertThat(steps).isEqualTo(1 + 600);
    }

    @Test
    void doesNotRaceAfterAStall() {
        clock.stepsDue(0);
        assertThat(clock.stepsDue(5 * SECOND)).isEqualTo(StepPacer.MOST_STEPS_AT_ONCE);
        assertThat(clock.stepsDue(5 * SECOND + SECOND / 60)).isEqualTo(1);
    }
}
