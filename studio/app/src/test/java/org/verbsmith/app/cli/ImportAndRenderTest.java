package org.verbsmith.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.verbsmith.core.agi.GameWriter;
import org.verbsmith.core.project.CompiledProject;
import org.verbsmith.core.project.Project;
import org.verbsmith.testkit.Needs;

class ImportAndRenderTest {
    private final Project sample = Project.open(Needs.root().resolve("samples/lighthouse"));
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path temp;

    private Path game;
    private Path output;

    @BeforeEach
    void writeTheSampleAsAPlainGame() {
        game = temp.resolve("a game");
        output = temp.resolve("new/output");
        CompiledProject compiled = sample.compile();
        GameWriter.write(compiled.game(), compiled.kept(), game, false);
    }

    @Test
    void importMakesAProjectOfTheSameGame() {
        assertThat(run("import", game, "-o", output)).isZero();

        int logics = sample.compile().logicCount();
        assertThat(out.toString()).startsWith("Imported " + logics + " logics (" + logics + " as source)");
        assertThat(err.toString()).isEmpty();
        assertThat(Project.open(output).compile().game().logics())
                .isEqualTo(sample.compile().game().logics());
    }

    @Test
    void importWritesIntoAUsedFolderOnlyWhenForced() throws IOException {
        Path notes = Files.writeString(Files.createDirectories(output).resolve("notes.txt"), "mine");

        assertThat(run("import", game, "-o", output)).isEqualTo(2);
        assertThat(err.toString()).contains("is not empty");
        assertThat(output.resolve("verbsmith.toml")).doesNotExist();

        assertThat(run("import", game, "-o", output, "--force")).isZero();
        assertThat(notes).hasContent("mine");
    }

    @Test
    void damageToOneResourceIsAWarning() throws IOException {
        Files.write(game.resolve("SNDDIR"), new byte[] {0, 0, 1});

        assertThat(run("import", game, "-o", output)).isZero();
        assertThat(err.toString()).startsWith("VOL.0: warning: Sound 0 is left out");
    }

    @ParameterizedTest
    @ValueSource(strings = {"import", "render"})
    void aMissingPartGetsOneSentence(String command) throws IOException {
        Files.delete(game.resolve("WORDS.TOK"));

        assertThat(run(command, game, "-o", output)).isEqualTo(2);
        assertThat(err.toString().lines()).containsExactly(game + " is not a whole AGI game: WORDS.TOK is missing.");
        assertThat(output).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"import", "render"})
    void aFileThatIsNoGameGetsOneSentence(String command) throws IOException {
        Path letter = Files.writeString(temp.resolve("letter.txt"), "Dear keeper");

        assertThat(run(command, letter, "-o", output)).isEqualTo(2);
        assertThat(err.toString().lines())
                .containsExactly(letter + " is no AGI game: it is neither a folder nor a whole zip file.");
    }

    @Test
    void renderDrawsBothPlanesAndEveryView() throws IOException {
        Path project = sampleWithPicture("colour red\npriority 9\nbox 0,0 9,9");

        assertThat(run("render", project, "-o", output)).isZero();

        BufferedImage picture = ImageIO.read(output.resolve("picture-200.png").toFile());
        BufferedImage priority = ImageIO.read(output.resolve("priority-200.png").toFile());
        assertThat(picture.getWidth() + "x" + picture.getHeight()).isEqualTo("160x168");
        assertThat(picture.getRGB(9, 9, 2, 1, null, 0, 2)).containsExactly(0xFFAA0000, 0xFFFFFFFF);
        assertThat(priority.getRGB(9, 9, 2, 1, null, 0, 2)).containsExactly(0xFF5555FF, 0xFFAA0000);
        assertThat(sample.compile().game().views().keySet())
                .isNotEmpty()
                .allSatisfy(number ->
                        assertThat(output.resolve("view-" + number + ".png")).exists());
    }

    @Test
    void renderLocatesAMistakeAndDrawsTheRest() {
        Path project = sampleWithPicture("colour red\nline 0,0 500,0");

        assertThat(run("render", project, "-o", output)).isEqualTo(1);
        assertThat(err.toString()).startsWith("pictures/200.pic:2: error: 500,0 is outside the picture");
        assertThat(output.resolve("picture-200.png")).exists();
    }

    @Test
    void badUsagePointsToTheHelp() {
        assertThat(run("import", game)).isEqualTo(2);
        assertThat(err.toString()).contains("--output", "verbsmith import --help");

        assertThat(run("import", "--help")).isZero();
        assertThat(out.toString()).contains("--force");
    }

    private Path sampleWithPicture(String text) {
        Path folder = temp.resolve("project");
        sample.withText("pictures/200.pic", text).saveAs(folder, false);
        return folder;
    }

    private int run(Object... arguments) {
        return Main.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(Stream.of(arguments).map(Object::toString).toArray(String[]::new));
    }
}
