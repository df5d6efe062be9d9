package org.verbsmith.core.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.verbsmith.core.build.Build;
import org.verbsmith.core.play.Audio;
import org.verbsmith.core.play.Player;
import org.verbsmith.core.project.Project;
import org.verbsmith.engine.host.Input;
import org.verbsmith.testkit.RealGames;

class RomRealGamesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"ltec", "vdgirl", "sq0"})
    void theRomPassesTheTitleChangesRoomAndAnswersThePickerAsTheJvmDoes(String id) {
        Build build = build(id);
        Explorer explorer = new Explorer(build);

        explorer.passTitle();
        assertThat(explorer.walkIntoAnotherRoom()).doesNotHaveDuplicates();
        assertThat(explorer.pickFirstVerb()).isNotEmpty();
        assertThat(explorer.lastCommand()).isNotEmpty();

        try (Lockstep lockstep = new Lockstep(build, folder)) {
            explorer.recording().forEach(lockstep::step);
            IntStream.of(RandomButtons.of(2, 3000)).forEach(lockstep::step);
        }
    }

    @TestFactory
    Stream<DynamicTest> everyGameSurvivesRandomButtonsAndItsRomShowsTheSameFrames() {
        return RealGames.ids().stream()
                .map(id -> dynamicTest(id, () -> {
                    Build build = build(id);
                    int[] buttons = RandomButtons.of(id.hashCode(), 20_000);
                    Player player = new Player(build, Audio.SILENT);

                    IntStream.of(buttons).forEach(held -> player.step(Input.ofButtons(held)));

                    try (Lockstep lockstep = new Lockstep(build, folder)) {
                        IntStream.of(buttons).limit(1500).forEach(lockstep::step);
                    }
                }));
    }

    private static Build build(String id) {
        return Build.of(Project.open(RealGames.zip(id)));
    }
}
