package org.verbsmith.app.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.verbsmith.core.disk.SafeFiles;
import org.verbsmith.testkit.Needs;

class DiskWatchTest extends WindowFixture {
    private static final String JETTY = "logic/002-jetty.lgc";

    @Test
    void aFileChangedElsewhereIsReloadedAndLeavesNothingToSave() throws IOException {
        Files.createDirectories(sample.resolve("iconbars"));
        Files.copy(Needs.root().resolve("icons/bar/eye.png"), sample.resolve("iconbars/mine.png"));
        rewriteOnDisk("rowed", "swum");

        await(
                "both files are taken in",
                () -> jetty().contains("swum")
                        && session().project().getValue().paths().contains("iconbars/mine.png"));

        await("nothing is left to save", () -> !model.modified().getValue());
        assertThat(prompts.conflicts).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"true, swum", "false, sailed"})
    void aConflictWithUnsavedEditsAsks(boolean prefersDisk, String kept) throws IOException {
        prompts.prefersDisk = prefersDisk;
        interact(() -> session().type(JETTY, jetty().replace("rowed", "sailed"), false));
        rewriteOnDisk("rowed", "swum");

        await("it asks", () -> prompts.conflicts.contains(JETTY));
        awaitBuild();
        interact(model::save);
        await("it is saved", () -> !model.modified().getValue() && !model.busy().getValue());

        assertThat(sample.resolve(JETTY)).content().contains("You have " + kept);
    }

    private String jetty() {
        return session().project().getValue().text(JETTY).orElseThrow();
    }

    private void rewriteOnDisk(String before, String after) throws IOException {
        SafeFiles.write(
                sample.resolve(JETTY),
                Files.readString(sample.resolve(JETTY)).replace(before, after).getBytes(StandardCharsets.UTF_8));
    }
}
