package org.verbsmith.app.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;
import org.verbsmith.core.build.Build;

class LogicEditorTest extends WindowFixture {
    private static final String GLOBALS = "logic/globals.txt";

    @Test
    void renameChangesEveryFileButNotTheGameAndIsOneUndoStep() {
        Build before = onFxThread(() -> session().playable().getValue());
        CodeArea area = openByPalette("yard");
        interact(() -> area.moveTo(area.getText().indexOf("gull_fed")));

        type(KeyCode.F2);
        await("a name is asked for", () -> lookup("#prompt").query().isVisible());
        write("door_open", 0).type(KeyCode.ENTER);
        await(
                "the name is refused",
                () -> lookup(".fault").queryLabeled().getText().contains("already defined"));
        shortcut(KeyCode.A);
        write("bird_gone", 0).type(KeyCode.ENTER);
        await("the editor has the name", () -> area.getText().contains("bird_gone") && area.isFocused());
        awaitBuild();

        Build after = onFxThread(() -> session().playable().getValue());
        assertThat(area.getText()).doesNotContain("gull_fed");
        assertThat(after.project().text(GLOBALS).orElseThrow()).contains("#define bird_gone f40");
        assertThat(after.pack()).isEqualTo(before.pack());
        shortcut(KeyCode.Z);
        await("all is as before", () -> session().project().getValue().equals(before.project()));
    }

    @Test
    void completesACommandAndFixesItsArgument() {
        CodeArea area = openByPalette("jetty");

        write("togg", 0);
        await("commands are offered", () -> lookup("#completions").query().isVisible());
        type(KeyCode.ENTER);
        write("xyzzy", 0);
        await(
                "a fix is offered",
                () -> lookup(".fixes .button").tryQuery().isPresent()
                        && lookup(".fixes .button").queryButton().getText().contains("xyzzy"));
        push(KeyCode.ALT, KeyCode.ENTER);
        await("the fix has the focus", () -> lookup(".fixes .button").query().isFocused());
        type(KeyCode.SPACE);

        await(
                "the name is defined",
                () -> session()
                        .playable()
                        .getValue()
                        .project()
                        .text(GLOBALS)
                        .orElseThrow()
                        .contains("#define xyzzy f"));
        assertThat(area.getText()).startsWith("toggle(xyzzy);");
    }

    private CodeArea openByPalette(String name) {
        shortcut(KeyCode.P);
        write(name, 0).type(KeyCode.ENTER);
        await("the file opens", () -> lookup(".code-area").tryQuery().isPresent());
        return lookup(".code-area").query();
    }
}
