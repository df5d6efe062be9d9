package org.verbsmith.app.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxRobot;
import org.verbsmith.app.ui.PixelView;
import org.verbsmith.core.controls.Binding;
import org.verbsmith.core.controls.ChoiceScreen.Box;
import org.verbsmith.core.controls.Chord;
import org.verbsmith.core.controls.ControlScheme;
import org.verbsmith.core.controls.Meaning;
import org.verbsmith.engine.host.Button;
import org.verbsmith.engine.host.Key;

class ControlsEditorsTest extends WindowFixture {
    private static final int YELLOW = 0xFFFFFF55;

    @Test
    void aChordIsMappedToOneOfTheGamesKeysByItsMenuNameAndReset() {
        shortcut(KeyCode.B);
        clickOn("#pad-L").clickOn("#pad-R");
        choose("#buttons-do", "Press F5 · Save");
        clickOn("Map");

        assertThat(scheme().bindings())
                .containsExactly(
                        new Binding(OptionalInt.empty(), Chord.of(Button.L, Button.R), Meaning.ofKey(Key.function(5))));

        await("the chord is listed", () -> lookup("L+R").tryQuery().isPresent());
        clickOn("L+R").type(KeyCode.DELETE);
        assertThat(scheme().bindings()).isEmpty();
    }

    @Test
    void aRoomsCommandShowsWhatItReplacesAndWorksInThePreview() {
        playFromTheJetty();
        shortcut(KeyCode.B);
        choose("#buttons-scope", "2 · jetty");
        clickOn("Repeat the last command");
        choose("#buttons-do", "Say a command");
        clickOn("#buttons-detail").write("look xyzzy", 0).type(KeyCode.ENTER);

        await(
                "the default is named",
                () -> lookup("In place of: Repeat the last command").tryQuery().isPresent());
        await(
                "the word is a problem",
                () -> session().findings().all().getValue().stream()
                        .anyMatch(problem -> problem.place().equals("rooms/002.toml:2")));
        shortcut(KeyCode.DIGIT3);
        type(KeyCode.S);
        awaitInPreview("xyzzy");
    }

    @Test
    void theSettingsFollowUndo() {
        shortcut(KeyCode.B);
        clickOn("#guided").clickOn("#walk-toggles");
        assertThat(scheme()).isEqualTo(new ControlScheme(true, true, Optional.empty(), List.of(), List.of()));

        shortcut(KeyCode.Z);

        assertThat(scheme()).isEqualTo(new ControlScheme(true, false, Optional.empty(), List.of(), List.of()));
        assertThat(lookup("#walk-toggles").queryAs(CheckBox.class).isSelected()).isFalse();
    }

    @Test
    void aBoxIsDrawnKeyedMovedResizedRemovedAndBroughtBack() {
        openChoices();
        dragOnScreen(30, 40, 90, 70).type(KeyCode.F9);
        Box drawn = onlyBox();
        assertThat(List.of(drawn.left(), drawn.right(), drawn.key())).containsExactly(20, 60, Key.function(9));

        dragOnScreen(60, 55, 90, 55).write("y");
        assertThat(onlyBox()).isEqualTo(new Box(40, drawn.top(), 80, drawn.bottom(), 'y'));

        dragOnScreen(120, 55, 150, 55).type(KeyCode.LEFT);
        Box last = new Box(39, drawn.top(), 99, drawn.bottom(), 'y');
        assertThat(onlyBox()).isEqualTo(last);

        type(KeyCode.DELETE);
        assertThat(scheme().choiceScreens().get(0).boxes()).isEmpty();
        shortcut(KeyCode.Z);
        assertThat(onlyBox()).isEqualTo(last);
        assertThat(lookup(".key-box").queryAll()).hasSize(1);
    }

    @Test
    void thePreviewShowsTheBorderUntilTheScreenNeedsAFlag() {
        playFromTheJetty();
        openChoices();
        clickOn("From the preview");
        dragOnScreen(30, 40, 90, 70);
        await("the border shows", this::hasBorder);

        clickOn("#choice-flag").write("250", 0).type(KeyCode.ENTER);

        assertThat(scheme().choiceScreens().get(0).flag()).hasValue(250);
        await("the border goes", () -> !hasBorder());
    }

    private boolean hasBorder() {
        PixelView view = lookup("#game-pixels").query();
        return IntStream.range(45, 65)
                .allMatch(y -> view.getImage().getPixelReader().getArgb(29 * (int) view.zoom(), y * (int) view.zoom())
                        == YELLOW);
    }

    private void openChoices() {
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.B);
        await("the room shows", () -> !lookup("#choice-canvas").query().isMouseTransparent());
    }

    private FxRobot dragOnScreen(int fromX, int fromY, int toX, int toY) {
        PixelView view = lookup("#choice-canvas .image-view").query();
        return drag(view.localToScreen(fromX * view.zoom(), fromY * view.zoom()))
                .dropTo(view.localToScreen(toX * view.zoom(), toY * view.zoom()));
    }

    private void choose(String chooser, String start) {
        ComboBox<Object> box = lookup(chooser).queryComboBox();
        Supplier<Optional<Object>> item = () -> box.getItems().stream()
                .filter(each -> box.getConverter().toString(each).startsWith(start))
                .findFirst();
        await(start + " is on offer", () -> item.get().isPresent());
        interact(() -> box.getSelectionModel().select(item.get().orElseThrow()));
    }

    private Box onlyBox() {
        List<Box> boxes = scheme().choiceScreens().get(0).boxes();
        assertThat(boxes).hasSize(1);
        return boxes.get(0);
    }

    private ControlScheme scheme() {
        awaitBuild();
        return onFxThread(() -> session().playable().getValue().controls());
    }
}
