package org.verbsmith.app.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;
import org.testfx.service.query.NodeQuery;
import org.verbsmith.app.session.Sessions;
import org.verbsmith.core.things.Shape;
import org.verbsmith.core.things.Thing;

class RoomEditorTest extends WindowFixture {
    private static final Shape.Area BOX = Shape.Area.rectangle(60, 20, 100, 60);

    @Test
    void aThingIsDrawnConvertedAndClickedInThePreview() {
        drawTheBarrel();

        shortcut(KeyCode.K);
        await(
                "the changes are listed",
                () -> !lookup("#conversion-apply").queryButton().isDisabled());
        clickOn("#conversion-apply");
        awaitBuild();
        assertThat(onFxThread(() -> Sessions.jetty(session()))).contains("click(\"look\", \"barrel\")");

        shortcut(KeyCode.I);
        clickOn("#new-bar").clickOn("Two buttons");
        awaitBuild();
        playFromTheJetty();
        Node pixels = lookup("#game-pixels").query();
        Bounds screen = onFxThread(() -> pixels.localToScreen(pixels.getBoundsInLocal()));
        moveTo(screen.getCenterX(), screen.getMinY() + screen.getHeight() / 4);
        await("the game's pointer replaces the system's", () -> Cursor.NONE.equals(pixels.getCursor()));
        clickOn(MouseButton.SECONDARY);
        awaitInPreview("The barrel is");
    }

    @Test
    void aConditionsFaultShowsUnderItsField() {
        drawTheBarrel();
        clickOn("#thing-when").write("intro_tolled", 0).type(KeyCode.ENTER);
        await("the fault shows", () -> lookup(".fault").queryLabeled().getText().contains("intro_tolled"));

        shortcut(KeyCode.Z);
        await(
                "the field is empty again",
                () -> lookup("#thing-when").queryTextInputControl().getText().isEmpty());
    }

    @Test
    void anEmptyCellOfTheGridAddsAReplyAndGoesToIt() {
        drawTheBarrel();
        await(
                "the grid has the cell",
                () -> cell("Add a reply to “take barrel”").tryQuery().isPresent());
        clickOn(cell("Add a reply to “take barrel”").queryButton());

        await("the logic opens", () -> lookup(".code-area").tryQuery().isPresent());
        CodeArea code = lookup(".code-area").query();
        assertThat(onFxThread(() -> code.getText().substring(code.getCaretPosition())))
                .startsWith("click(\"take\", \"barrel\")");
    }

    private NodeQuery cell(String hint) {
        return lookup(".pair").match((Node node) -> hint.equals(node.getAccessibleText()));
    }

    private void drawTheBarrel() {
        clickOn("#room-2 .thumbnail");
        await(
                "a noun is on offer",
                () -> !lookup("#next-noun").queryTextInputControl().getText().isEmpty());
        clickOn("#next-noun");
        shortcut(KeyCode.A);
        write("barrel", 0).type(KeyCode.ENTER);
        drag(inPicture(BOX.left(), BOX.top())).dropTo(inPicture(BOX.right(), BOX.bottom()));
        awaitBuild();
        assertThat(onFxThread(() -> session().project().getValue())
                        .compile()
                        .things()
                        .present(Sessions.JETTY))
                .containsExactly(Thing.named("barrel").withShape(BOX));
    }

    /** A little past the corner, since the robot rounds down to a pixel of the window. */
    private Point2D inPicture(int x, int y) {
        Canvas canvas = lookup("#room-picture").query();
        return onFxThread(
                () -> canvas.localToScreen((x + 0.3) * canvas.getWidth() / 160, (y + 0.3) * canvas.getHeight() / 168));
    }
}
