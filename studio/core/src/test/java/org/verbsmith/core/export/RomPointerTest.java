package org.verbsmith.core.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.core.project.template.NewProject;
import org.verbsmith.engine.host.Button;
import org.verbsmith.engine.host.Display;
import org.verbsmith.testkit.Emulator;

class RomPointerTest {
    private static final String ROOM = "logic/002-meadow.lgc";

    @TempDir
    Path folder;

    /** A new project's first room, which repaints itself twice in every cycle. */
    private Lockstep inSlowRoom() {
        Project project = NewProject.titled("Slow");
        String repaints = "draw.pic(room_no); show.pic();\n".repeat(2);
        Lockstep lockstep = new Lockstep(
                Build.of(project.withText(ROOM, repaints + project.text(ROOM).orElseThrow())), folder);
        lockstep.idle(30);
        lockstep.press(Button.A);
        lockstep.idle(30);
        return lockstep;
    }

    @Test
    void thePointerMovesInEveryFrameOfASlowCycle() {
        try (Lockstep lockstep = inSlowRoom()) {
            IntStream.range(0, 10).forEach(step -> lockstep.step(Button.LEFT.bit()));
            int stood = lockstep.emulator.framesPointerStood();
            int longest = IntStream.range(0, 25)
                    .map(step -> lockstep.step(Button.LEFT.bit()))
                    .max()
                    .orElseThrow();

            assertThat(longest).isGreaterThan(Emulator.CYCLES_A_FRAME);
            assertThat(lockstep.emulator.framesPointerStood()).isEqualTo(stood);
            lockstep.idle(20);
            assertThat(lockstep.emulator.framesPointerStood()).isGreaterThan(stood);
        }
    }

    @Test
    void thePointerStaysInSightInTheBottomRightCorner() {
        try (Lockstep lockstep = inSlowRoom()) {
            int[] before = lockstep.emulator.frame();
            IntStream.range(0, 100).forEach(step -> lockstep.step(Button.DOWN.bit() | Button.RIGHT.bit()));
            int[] after = lockstep.emulator.frame();

            assertThat(IntStream.range(150 * Display.WIDTH, before.length)
                            .filter(index -> index % Display.WIDTH >= 230 && before[index] != after[index]))
                    .hasSizeGreaterThan(10);
        }
    }

    @Test
    void theHardwareDrawsThePointerAsThePreviewDoesAtEveryEdge() {
        try (Lockstep lockstep = inSlowRoom()) {
            for (Button way : List.of(Button.LEFT, Button.DOWN, Button.RIGHT, Button.UP)) {
                IntStream.range(0, 100).forEach(step -> lockstep.step(way.bit()));
                lockstep.press(Button.B);
                lockstep.idle(20);
                assertThat(lockstep.player.remote().showsPointer()).isTrue();
                assertThat(Arrays.mismatch(lockstep.emulator.rendered(), Emulator.onHardware(lockstep.player.frame())))
                        .isNegative();
            }
        }
    }
}
