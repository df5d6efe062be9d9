package org.verbsmith.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StepClockTest {
    private final StepClock clock = new StepClock();

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 75, 144})
    void aSecondHasSixtyStepsOnAnyDisplay(int framesPerSecond) {
        int steps = IntStream.rangeClosed(0, framesPerSecond)
                .map(frame -> clock.stepsDue(5000 + frame * 1000.0 / framesPerSecond))
                .sum();

        assertThat(steps).isEqualTo(60);
    }

    @Test
    void timeInAHiddenTabIsNotMadeUp() {
        clock.stepsDue(0);

        assertThat(clock.stepsDue(60_000)).isEqualTo(1);
        assertThat(clock.stepsDue(60_050)).isEqualTo(3);
    }
}
