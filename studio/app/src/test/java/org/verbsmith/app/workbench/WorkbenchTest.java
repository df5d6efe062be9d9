package org.verbsmith.app.workbench;

import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;

class WorkbenchTest extends WindowFixture {
    private static final String OLD_REPLY = "Your boat is tied";
    private static final String NEW_REPLY = "Your tub is tied";

    @Test
    void editsShowInThePreviewAndSurviveSavingAndReopening() {
        playFromTheJetty();
        type(KeyCode.X);
        awaitInPreview("look");
        await(
                "the picker lacks the new words",
                () -> !shows("#game-pixels", "inspect") && !shows("#game-pixels", "barrel"));
        type(KeyCode.Z);

        makeThreeEdits();
        seeThreeEdits();

        shortcut(KeyCode.S);
        await(
                "the project is saved",
                () -> !model.modified().getValue() && !model.busy().getValue());
        open();
        playFromTheJetty();
        seeThreeEdits();
    }

    @Test
    void anErrorIsUnderlinedAndListedUntilItIsUndone() {
        playFromTheJetty();
        shortcut(KeyCode.L);
        write("draw(nobody);", 0);
        CodeArea area = lookup(".code-area").query();
        await(
                "the name is underlined",
                () -> area.getStyleOfChar("draw(n".length()).contains("error")
                        && area.getStyleOfChar(0).contains("command")
                        && !area.getStyleOfChar(0).contains("error"));
        await(
                "the preview says that it is behind",
                () -> lookup(".stale").query().isVisible());

        shortcut(KeyCode.W);
        shortcut(KeyCode.DIGIT5);
        type(KeyCode.HOME, KeyCode.ENTER);
        CodeArea reopened = lookup(".code-area").query();
        await("the caret is at the name", () -> reopened.getCaretPosition() == "draw(".length());

        shortcut(KeyCode.Z);
        await("the typing is undone", () -> reopened.getText().startsWith("// The jetty"));
        await("the error is gone", () -> !lookup(".stale").query().isVisible());
    }

    @Test
    void aRealKeyboardTypesIntoTheGame() {
        playFromTheJetty();
        clickOn("Typing").write("look barrel", 0).type(KeyCode.ENTER);
        awaitInPreview("barrel is full");
    }

    /** Shows "inspect" for "look", makes "barrel" a verb, and changes the reply to "look". */
    private void makeThreeEdits() {
        findGroup("look");
        doubleClickOn(from(lookup("#words").queryParent()).lookup("inspect").queryLabeled());
        findGroup("barrel");
        clickOn("#verb-42");
        shortcut(KeyCode.L);
        CodeArea area = lookup(".code-area").query();
        interact(() -> {
            int start = area.getText().indexOf(OLD_REPLY) + "Your ".length();
            area.selectRange(start, start + "boat".length());
        });
        write("tub", 0);
        awaitBuild();
    }

    private void seeThreeEdits() {
        shortcut(KeyCode.DIGIT3);
        type(KeyCode.X);
        awaitInPreview("inspect");
        awaitInPreview("barrel");
        type(KeyCode.ENTER);
        awaitInPreview(NEW_REPLY);
    }
}
