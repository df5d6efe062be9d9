package org.verbsmith.core.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verbsmith.core.build.Build;
import org.verbsmith.core.project.Project;
import org.verbsmith.engine.host.Button;
import org.verbsmith.testkit.Emulator;
import org.verbsmith.testkit.Needs;

class RomTest {
    @Test
    void mgbasOwnRendererShowsThePreviewsFrame(@TempDir Path folder) {
        Build build = Build.of(Project.open(Needs.root().resolve("samples/lighthouse")));
        try (Lockstep lockstep = new Lockstep(build, folder)) {
            lockstep.idle(20);
            lockstep.press(Button.B, Button.B, Button.A, Button.A, Button.RIGHT);

            assertThat(lockstep.player.room()).isEqualTo(2);
            assertThat(lockstep.emulator.rendered()).isEqualTo(Emulator.onHardware(lockstep.player.frame()));
        }
    }
}
