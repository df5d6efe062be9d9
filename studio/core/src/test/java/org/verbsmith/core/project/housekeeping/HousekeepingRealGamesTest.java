package org.verbsmith.core.project.housekeeping;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.verbsmith.core.play.Audio;
import org.verbsmith.core.play.Player;
import org.verbsmith.core.play.playtest.Playtests;
import org.verbsmith.core.play.playtest.Script;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.ImportedGames;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.testkit.RealGames;

class HousekeepingRealGamesTest {
    private static final int FROM_EACH_KIND = 3;

    /** Renumbers the most used assets of each kind, which are the likeliest to show a mistake. */
    @TestFactory
    Stream<DynamicTest> renumberingKeepsTheRecordedPlayAndCanBeReversed() {
        return RealGames.ids().stream().map(id -> DynamicTest.dynamicTest(id, () -> check(id)));
    }

    private static void check(String id) {
        Project original = ImportedGames.project(id);
        Path recorded = RealGames.expected("plays/" + id + ".play");
        Project project = Files.exists(recorded) ? Playtests.withImported(original, recorded) : original;
        List<String> played = play(project);
        Housekeeping housekeeping = new Housekeeping(project);
        Map<Asset, Integer> uses = Asset.all(project).stream()
                .collect(Collectors.toMap(
                        asset -> asset, asset -> housekeeping.usages(asset).size()));
        Map<String, Integer> tried = new HashMap<>();
        for (Asset asset : Asset.all(project).stream()
                .sorted(Comparator.comparing(uses::get).reversed())
                .toList()) {
            if (tried.merge(asset.noun(project), 1, Integer::sum) <= FROM_EACH_KIND) {
                renumbered(housekeeping, asset).ifPresent(there -> {
                    String title = asset.title(project);
                    Project back = new Housekeeping(there.project())
                            .renumber(
                                    there.asset(), asset.symbol().orElseThrow().number())
                            .project();
                    assertThat(back.compile().game().equals(project.compile().game()))
                            .as(title + " there and back")
                            .isTrue();
                    if (there.cautions().isEmpty()) {
                        assertThat(play(there.project())).as(title).isEqualTo(played);
                    }
                });
            }
        }
    }

    /** Empty for what is rightly refused, such as logic 0, or a picture that goes by its room's number. */
    private static Optional<Upshot> renumbered(Housekeeping housekeeping, Asset asset) {
        try {
            return Optional.of(housekeeping.renumber(asset, housekeeping.freeNumber(asset)));
        } catch (InputException refusal) {
            assertThat(refusal).hasMessageFindingMatch("logic 0|Room 255|by its own number|No number is free");
            return Optional.empty();
        }
    }

    /** The lines that fail, the places of the game's own faults, and the last screen of each script. */
    private static List<String> play(Project project) {
        List<String> seen = new ArrayList<>();
        for (String path : Playtests.paths(project)) {
            Player player = new Player(Build.of(project), Audio.SILENT);
            player.onProblem(fault -> seen.add("fault at line " + fault.line()));
            Script.parse(path, project.text(path).orElseThrow())
                    .run(player)
                    .failures()
                    .forEach(failure -> seen.add(failure.place()));
            player.remote().draw();
            seen.add("screen " + Arrays.hashCode(player.frame()));
        }
        return seen;
    }
}
