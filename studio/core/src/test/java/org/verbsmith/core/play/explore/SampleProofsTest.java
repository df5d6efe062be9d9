package org.verbsmith.core.play.explore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.verbsmith.core.controls.edit.BarEdits;
import org.verbsmith.core.convert.Conversion;
import org.verbsmith.core.convert.Extent;
import org.verbsmith.core.play.Audio;
import org.verbsmith.core.play.Player;
import org.verbsmith.core.play.SceneGame;
import org.verbsmith.core.play.playtest.Script;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.core.project.template.Sample;
import org.verbsmith.core.things.edit.GameEdits;
import org.verbsmith.testkit.Needs;

/** The stored proofs were written by {@code explore}, with {@code --follow} for the picker and the pointer. */
class SampleProofsTest {
    private static final Path PROOFS = Needs.root().resolve("studio/core/src/test/resources/proofs");

    @ParameterizedTest
    @CsvSource({
        "lighthouse, TYPING", "lighthouse, PICKER", "lighthouse, POINTER",
        "last-light, TYPING", "last-light, PICKER", "last-light, POINTER"
    })
    void aStoredProofWins(String sample, Way way) throws IOException {
        String proof = Files.readString(proofOf(sample, way));
        Build build = Build.of(open(sample, way).withText(StoredProof.pathOf(way), proof));
        assertWins(build, way, proof);
        assertThat(StoredProof.replay(build, way)).isEqualTo(new StoredProof.Verdict(true, "meets the goal"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"icons", "verbs", "two-buttons"})
    void followingWinsWithEveryBar(String bar) {
        Build build = Build.of(new BarEdits(open("last-light", Way.POINTER)).use(Optional.of(bar)));
        Following found = FollowerTest.follow(build, Way.POINTER, Script.read(proofOf("last-light", Way.TYPING)));
        assertThat(found.losses()).isEmpty();
        assertWins(build, Way.POINTER, found.proof());
    }

    @ParameterizedTest
    @ValueSource(strings = {"lighthouse", "last-light"})
    void aSearchByPointerWins(String sample) {
        Project project = open(sample, Way.POINTER);
        assertWins(
                Build.of(project),
                Way.POINTER,
                ExplorationReportTest.explore(project, Way.POINTER).proof());
    }

    @ParameterizedTest
    @EnumSource(Way.class)
    void aSearchSitsThroughAScene(Way way) {
        Project project = SceneGame.whole()
                .withText(
                        "rooms/003.toml",
                        "[[things]]\nname = \"gate\"\nrectangle = [10, 60, 30, 100]\nleads-to = 99\n");
        project = new GameEdits(project).setGoal("room_no == 99 && score == 5");
        assertWins(
                Build.of(project),
                way,
                ExplorationReportTest.explore(project, way).proof());
    }

    @Test
    void aGameWithNoBarIsRefusedByPointer() {
        assertThatThrownBy(() ->
                        ExplorationReportTest.explore(Sample.named("fortune").open(), Way.POINTER))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("no icon bar");
    }

    private static void assertWins(Build build, Way way, String proof) {
        Script script = Script.parse("proof", proof);
        Player player = new Player(build, Audio.SILENT);
        assertThat(script.run(player).failures()).isEmpty();
        assertThat(player.remote().meetsGoal()).isTrue();
        assertThat(script.steps())
                .extracting(Script.Step::name)
                .doesNotContain("click", "room", "visit", "restart", way == Way.POINTER ? "type" : "select");
    }

    private static Path proofOf(String sample, Way way) {
        return PROOFS.resolve(sample + "-" + way.name().toLowerCase(Locale.ROOT) + ".play");
    }

    private static Project open(String sample, Way way) {
        Project project = Project.open(Needs.root().resolve("samples").resolve(sample));
        return way == Way.POINTER && project.compile().controls().bar().isEmpty()
                ? Conversion.plan(project, Extent.GAME).apply()
                : project;
    }
}
