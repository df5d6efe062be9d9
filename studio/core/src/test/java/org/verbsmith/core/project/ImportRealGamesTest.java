package org.verbsmith.core.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.verbsmith.core.agi.Dictionary;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.agi.GameReader;
import org.verbsmith.core.agi.GameWriter;
import org.verbsmith.core.agi.StoredGame;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.testkit.RealGames;

class ImportRealGamesTest {
    @TempDir
    Path temp;

    @TestFactory
    Stream<DynamicTest> aGameIsTheSameAfterImportAndAfterExport() {
        return RealGames.ids().stream().map(id -> dynamicTest(id, () -> check(id)));
    }

    @ParameterizedTest
    @CsvSource({"sq0, 2.917", "demo3, 3.002.149"})
    void withNoOverlayTheVersionFollowsTheFileFormat(String id, String version) {
        assertThat(ImportedGames.stored(id).game().version()).hasToString(version);
    }

    @ParameterizedTest
    @ValueSource(strings = {"agi256", "ag2562"})
    void artIn256ColoursGetsAWarning(String id) {
        assertThat(ImportedGames.project(id).compile().problems())
                .anyMatch(problem -> problem.message().contains("256 colours (AGI256), and that art is not shown"));
    }

    @Test
    void palettesAreKept() {
        assertThat(ImportedGames.project("sergd1").paths()).contains("palettes/101.bin", "palettes/107.bin");
    }

    private void check(String id) {
        StoredGame original = ImportedGames.stored(id);
        Project imported = ImportedGames.project(id);
        // A project of the files alone, since the imported one remembers its views.
        CompiledProject compiled = Project.of(imported.paths().stream()
                        .collect(Collectors.toMap(
                                path -> path, path -> imported.bytes(path).orElseThrow())))
                .compile();
        assertThat(imported.compile().game()).isEqualTo(compiled.game());
        assertThat(imported.compile().problems())
                .containsAll(compiled.problems())
                .noneMatch(Problem::isError);
        assertSame(compiled.game(), original.game());
        assertThat(compiled.kept())
                .as("only what can't be decoded is kept as bytes")
                .isEqualTo(original.kept());

        GameWriter.write(compiled.game(), compiled.kept(), temp.resolve(id), false);
        StoredGame exported = GameReader.read(temp.resolve(id));
        assertSame(exported.game(), original.game());
        assertThat(exported.game().pictures()).isEqualTo(compiled.game().pictures());
        assertThat(temp.resolve(id).resolve("LOGDIR").toFile().exists())
                .isEqualTo(!original.game().version().isV3());
        assertThat(exported.kept()).isEqualTo(original.kept());
    }

    /** Words are sorted stably, which keeps the order of duplicates. */
    private static void assertSame(Game game, Game original) {
        assertThat(game.version()).isEqualTo(original.version());
        assertThat(game.logics()).isEqualTo(original.logics());
        assertThat(game.pictures().keySet()).isEqualTo(original.pictures().keySet());
        assertThat(game.views()).isEqualTo(original.views());
        assertThat(game.sounds()).isEqualTo(original.sounds());
        assertThat(game.palettes()).isEqualTo(original.palettes());
        assertThat(game.inventory()).isEqualTo(original.inventory());
        assertThat(game.dictionary().words())
                .isEqualTo(original.dictionary().words().stream()
                        .sorted(Comparator.comparing(Dictionary.Word::text))
                        .toList());
    }
}
