package org.verbsmith.app.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.disk.SafeFiles;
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

        await("nothing is left to save", () -> !model.current.modified().getValue());
        assertThat(prompts.conflicts).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"true, swum", "false, sailed"})
    void aConflictWithUnsavedEditsAsks(boolean prefersDisk, String kept) throws IOException {
        prompts.prefersDisk = prefersDisk;
        interact(() -> session().type(JETTY, jetty().replace("rowed", "sailed"), false));
        rewriteOnDisk("rowed", "swum");

        await("it asks", () -> prompts.conflicts.contains(JETTY));
        save();
        assertThat(sample.resolve(JETTY)).content().contains("You have " + kept);
    }

    @Test
    void aDeletedFilesTabsCloseAndUndoBringsItBack() throws IOException {
        String whole = jetty();
        clickOn("#room-2 .thumbnail");
        showJetty();

        Files.delete(sample.resolve(JETTY));

        await("its tabs close", () -> tabs().equals(List.of("Checklist", "Dictionary")));
        write("x", 0);
        assertThat(session().project().getValue().paths()).doesNotContain(JETTY);
        assertThat(model.jobs.status().getValue()).contains(JETTY, "deleted");
        interact(model.current::undo);
        save();
        assertThat(sample.resolve(JETTY)).hasContent(whole);
    }

    @Test
    void aDeletedFileWithUnsavedEditsCanBeKeptWhole() throws IOException {
        String whole = jetty();
        showJetty();
        write("//", 0);

        Files.delete(sample.resolve(JETTY));

        await("it asks", () -> prompts.conflicts.contains(JETTY));
        write("!", 0);
        save();
        assertThat(sample.resolve(JETTY)).hasContent("//!" + whole);
    }

    @Test
    void aRenamedFileTakesItsTabItsCaretAndItsUnsavedEditsAlong() throws IOException {
        String whole = jetty();
        Path renamed = sample.resolve("logic/002-pier.lgc");
        showJetty();
        write("//", 0);

        Files.move(sample.resolve(JETTY), renamed);

        await("the tab follows", () -> tabs().equals(List.of("Checklist", "Dictionary", "002-pier.lgc")));
        write("!", 0);
        save();
        assertThat(renamed).hasContent("//!" + whole);
        assertThat(sample.resolve(JETTY)).doesNotExist();
        assertThat(prompts.conflicts).isEmpty();
    }

    @Test
    void aProjectWhoseFolderIsGoneCountsAsUnsavedAndIsSavedWhole() throws IOException {
        Project whole = session().project().getValue();

        Files.move(sample, folder.resolve("elsewhere"));

        await("it counts as unsaved", () -> model.current.modified().getValue());
        save();
        assertThat(Project.open(sample).differences(whole)).isEmpty();
    }

    private void showJetty() {
        interact(() -> view().show(JETTY, 1, 1));
    }

    private ProjectView view() {
        return lookup((Node node) -> node instanceof ProjectView).query();
    }

    private List<String> tabs() {
        return lookup(".editors").queryAs(TabPane.class).getTabs().stream()
                .map(Tab::getText)
                .toList();
    }

    private void save() {
        awaitBuild();
        interact(model.saver::save);
        await(
                "it is saved",
                () -> !model.current.modified().getValue() && !model.jobs.busy().getValue());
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
