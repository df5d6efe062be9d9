package org.verbsmith.core.play.playtest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.template.NewProject;

class ScriptImportTest {
    private static final Project PROJECT = NewProject.titled("A");

    @TempDir
    Path folder;

    @Test
    void aScriptGetsAFreeNameAndIsNotAddedTwice() throws IOException {
        Path file = Files.writeString(folder.resolve("First Try.PLAY"), "\uFEFF# Mine\r\nwait 3\r\n");
        Project once = Playtests.withImported(PROJECT, file);

        assertThat(once.text("playtests/first-try.play")).hasValue("# Mine\nwait 3\n");
        assertThatThrownBy(() -> Playtests.withImported(once, file))
                .hasMessageContaining("as playtests/first-try.play");

        Files.writeString(file, "wait 4\n");
        assertThat(Playtests.paths(Playtests.withImported(once, file)))
                .contains("playtests/first-try.play", "playtests/first-try-2.play");
    }

    @Test
    void whatIsNoScriptIsRefusedWithItsCause() throws IOException {
        Path file = folder.resolve("a.play");
        assertThatThrownBy(() -> Playtests.withImported(PROJECT, file)).hasMessageContaining("no such file");
        Files.writeString(file, "wait 1\ndance\n");
        assertThatThrownBy(() -> Playtests.withImported(PROJECT, file)).hasMessageContaining("a.play:2");
        Files.writeString(file, "# Nothing\n");
        assertThatThrownBy(() -> Playtests.withImported(PROJECT, file)).hasMessageContaining("no steps");
    }
}
