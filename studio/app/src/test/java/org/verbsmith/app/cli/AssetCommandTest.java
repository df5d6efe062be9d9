package org.verbsmith.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verbsmith.app.session.Sessions;
import org.verbsmith.core.play.playtest.Playtests;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.build.Build;

class AssetCommandTest {
    private final StringWriter output = new StringWriter();
    private Path project = Path.of("");

    @BeforeEach
    void copyTheSample(@TempDir Path folder) {
        project = Sessions.copyOfSample(folder);
    }

    @Test
    void listsUsagesAndRenumbers() {
        assertThat(run("room", "3")).isZero();
        assertThat(output.toString()).contains("logic/002-jetty.lgc:");

        assertThat(run("room", "3", "--renumber", "30", "--dry-run")).isZero();
        assertThat(project.resolve("logic/003-yard.lgc")).exists();

        assertThat(run("room", "3", "--renumber", "30")).isZero();
        assertThat(Playtests.run(Build.of(Project.open(project))).results().values())
                .isNotEmpty()
                .allMatch(result -> result.failures().isEmpty());
        assertThat(project.resolve("pictures/030-yard.pic")).exists();
    }

    @Test
    void leavesNothingDanglingUnlessForced() {
        assertThat(run("sound", "3", "--delete")).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(output.toString()).contains("warning: This will name nothing.", "--force");
        assertThat(project.resolve("sounds/003-gull.notes")).exists();

        assertThat(run("sound", "3", "--delete", "--force")).isZero();
        assertThat(project.resolve("sounds/003-gull.notes")).doesNotExist();
    }

    private int run(String... arguments) {
        return Main.commandLine()
                .setOut(new PrintWriter(output, true))
                .setErr(new PrintWriter(output, true))
                .execute(Stream.concat(Stream.of("asset", project.toString()), Stream.of(arguments))
                        .toArray(String[]::new));
    }
}
