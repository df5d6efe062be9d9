package org.verbsmith.app.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.verbsmith.core.agi.View.Cel;
import org.verbsmith.core.art.view.Cels;
import org.verbsmith.core.art.view.ViewSheet;
import org.verbsmith.core.art.view.edit.BlankView;
import org.verbsmith.core.art.view.edit.ViewFiles;
import org.verbsmith.engine.picture.Ega;

class ViewAndSoundEditorsTest extends WindowFixture {
    private static final String EGO = "views/000-ego.toml";
    private static final String SHEET = "views/000-ego.png";
    private static final String THEME = "sounds/001-theme.notes";

    @Test
    void afterAClickOnTheCelTheKeysChooseToolsAndCels() {
        edit(EGO);
        clickOn(".scrolled-canvas");
        type(KeyCode.RIGHT, KeyCode.N, KeyCode.F);
        clickOn(".scrolled-canvas");
        awaitBuild();

        Cel added = onFxThread(() -> session()
                .playable()
                .getValue()
                .compiled()
                .game()
                .views()
                .get(0)
                .loops()
                .get(0)
                .cels()
                .get(2));
        assertThat(added).isEqualTo(Cels.of(added.width(), added.height(), (x, y) -> Ega.WHITE));
    }

    @Test
    void aSheetOfAnotherSizeFromTheDiskIsToldOfAndCanBeFitted() throws IOException {
        edit(EGO);
        Files.write(
                sample.resolve(SHEET),
                ViewSheet.of(BlankView.ONE_CEL.draft(160, 168)).png().toArray());

        await(
                "the status line tells of it",
                () -> model.jobs.status().getValue().contains("The image is 160x168"));
        await(
                "the editor offers help",
                () -> lookup("Crop or pad it").queryButton().isVisible());
        clickOn("Crop or pad it");
        await(
                "the sheet fits",
                () -> new ViewFiles(EGO).misfit(session().project().getValue()).isEmpty());
    }

    @Test
    void aNoteIsDrawnAndUndone() {
        edit(THEME);
        Optional<String> before =
                onFxThread(() -> session().project().getValue().text(THEME));
        type(KeyCode.DIGIT4);
        clickOn(".scrolled-canvas");

        await(
                "the text has the noise",
                () -> !session().project().getValue().text(THEME).equals(before));
        shortcut(KeyCode.Z);
        await("it is undone", () -> session().project().getValue().text(THEME).equals(before));
    }

    private void edit(String path) {
        ProjectView view = lookup(node -> node instanceof ProjectView).query();
        interact(() -> view.edit(path));
        await(
                "the editor has read its file",
                () -> !lookup(".scrolled-canvas").query().isDisabled()
                        && !lookup("0.0 s").tryQuery().isPresent());
    }
}
