package org.verbsmith.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassArchiveTest {
    @TempDir
    Path folder;

    @Test
    void aRunUsesWhatTheFirstRunLeft() throws IOException {
        run("import", 1, 0);
        assertThat(new ClassArchive(folder, "import", 1).options())
                .containsExactly("-XX:SharedArchiveFile=" + folder.resolve("import-1.jsa"));
    }

    @Test
    void anotherJarReplacesOnlyThatCommandsArchive() throws IOException {
        run("import", 1, 0);
        run("check", 1, 1);
        run("import", 2, 0);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("check-1.jsa", "import-2.jsa");
    }

    @Test
    void aRunThatWasRefusedLeavesNothing() throws IOException {
        run("import", 1, 2);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aFolderThatCannotBeMadeMeansNoArchive() throws IOException {
        ClassArchive archive =
                new ClassArchive(Files.createFile(folder.resolve("file")).resolve("cache"), "import", 1);
        assertThat(archive.options()).isEmpty();
        archive.keepAfter(0);
        assertThat(folder.toFile().list()).containsExactly("file");
    }

    @Test
    void thereIsNoneForHelpOrForFoldersOfClasses() throws IOException {
        String jar = Files.createFile(folder.resolve("verbsmith.jar")).toString();
        assertThat(ClassArchive.of(jar, List.of(), List.of("import", "--help"))).isEmpty();
        assertThat(ClassArchive.of(folder.toString(), List.of(), List.of("import", "game.zip")))
                .isEmpty();
    }

    @Test
    void whateverTheWindowOpensSharesOneArchive() {
        assertThat(ClassArchive.commandOf(List.of("../games/quest.zip"))).isEqualTo("studio");
        assertThat(ClassArchive.commandOf(List.of("src"))).isEqualTo("studio");
        assertThat(ClassArchive.commandOf(List.of("import", "quest.zip"))).isEqualTo("import");
    }

    /** Plays the JVM's part, which is to write the draft. */
    private void run(String command, int origin, int status) throws IOException {
        ClassArchive archive = new ClassArchive(folder, command, origin);
        Files.createFile(Path.of(archive.options().get(0).replace("-XX:ArchiveClassesAtExit=", "")));
        archive.keepAfter(status);
    }
}
