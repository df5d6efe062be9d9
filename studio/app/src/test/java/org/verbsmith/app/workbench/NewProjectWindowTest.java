package org.verbsmith.app.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.PopupWindow;
import org.junit.jupiter.api.Test;
import org.verbsmith.app.ui.PixelView;
import org.verbsmith.core.art.EgaImages;
import org.verbsmith.core.logic.edit.Exits;
import org.verbsmith.core.project.Project;
import org.verbsmith.engine.stage.Edge;

class NewProjectWindowTest extends WindowFixture {
    @Test
    void makesAGameOfTwoRoomsAndWalksFromOneToTheOther() throws IOException {
        prompts.path = Optional.of(folder.resolve("moon-base"));
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.N);
        await("the new project opens", () -> model.current.title().getValue().equals("Moon Base"));

        await("it opens on its room", () -> lookup(".room-editor").tryQuery().isPresent());
        await(
                "its steps are counted",
                () -> lookup("#step-room").query().getAccessibleText().endsWith("1 room"));
        Path image = Files.write(
                folder.resolve("dark.png"), EgaImages.png(new BufferedImage(64, 48, BufferedImage.TYPE_INT_RGB)));
        clickOn("#add").clickOn("Add a room…");
        await("the form opens", () -> lookup("#image").tryQuery().isPresent());
        clickOn("#name").write("crater", 0);
        interact(() -> lookup("#image").queryTextInputControl().setText(image.toString()));
        await("the image is fitted", () -> !lookup("#confirm").queryButton().isDisabled());
        clickOn("#confirm");
        await(
                "its exits open",
                () -> lookup("#exit-left")
                        .tryQuery()
                        .filter(box -> !box.isDisabled())
                        .isPresent());

        moveTo("#walls").press(MouseButton.PRIMARY).moveBy(60, 0).release(MouseButton.PRIMARY);
        awaitBuild();
        assertThat(project().text("pictures/003-crater.pic").orElseThrow()).contains("colour black", "priority wall");

        clickOn("#exit-left");
        clickOn((Node node) -> node instanceof ListCell<?> cell
                && "2 · meadow".equals(cell.getText())
                && cell.getScene().getWindow() instanceof PopupWindow);
        awaitBuild();
        assertThat(new Exits(project(), 2).target(Edge.RIGHT)).hasValue(3);

        shortcut(KeyCode.DIGIT3);
        await("the game starts", () -> session().room().get() == 2);
        PixelView screen = lookup("#game-pixels").query();
        clickOn(screen.localToScreen(239 * screen.zoom(), 138 * screen.zoom()));
        await("ego walks into the new room", () -> session().room().get() == 3);
    }

    private Project project() {
        return onFxThread(() -> session().project().getValue());
    }
}
