package org.verbsmith.core.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verbsmith.core.play.SaveMemory;
import org.verbsmith.core.play.SceneGame;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.engine.host.Button;
import org.verbsmith.engine.host.Key;
import org.verbsmith.engine.state.Variables;
import org.verbsmith.testkit.Browser;

class SceneOnHostsTest {
    private static final Build BUILD = Build.of(SceneGame.whole());

    /** Enough steps for any stretch of the scene between two windows. */
    private static final int STRETCH = 600;

    @TempDir
    Path folder;

    @Test
    void theRomPlaysASceneWithThePreviewsFrames() {
        try (Lockstep lockstep = new Lockstep(BUILD, folder)) {
            lockstep.idle(40);
            lockstep.press(Button.A);
            lockstep.idle(STRETCH / 2);
            lockstep.press(Button.A);
            lockstep.idle(STRETCH);
            assertThat(lockstep.player.remote().state().variables.get(Variables.SCORE))
                    .isEqualTo(5);
        }
    }

    @InEachBrowser
    void soDoesThePage(Browser browser) throws Exception {
        Recording run = new Recording(BUILD, new SaveMemory())
                .idle(40)
                .enter()
                .idle(STRETCH / 2)
                .enter()
                .idle(STRETCH)
                .key("Tab", Key.TAB);
        assertThat(run.player().remote().state().variables.get(Variables.SCORE)).isEqualTo(5);
        new Site(browser, folder).assertSameFrames(BUILD, run);
    }
}
