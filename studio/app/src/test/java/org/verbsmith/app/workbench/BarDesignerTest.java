package org.verbsmith.app.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.verbsmith.core.iconbar.Icon;
import org.verbsmith.core.iconbar.IconBarFile;

class BarDesignerTest extends WindowFixture {
    @Test
    void aTemplateAndEachChangeToItShowInThePreview() {
        playFromTheJetty();
        shortcut(KeyCode.I);
        clickOn("Verb grid");
        awaitInPreview("Walk to");

        await(
                "the icons are listed",
                () -> from(lookup("#bar-icons").queryParent())
                        .lookup("Look at")
                        .tryQuery()
                        .isPresent());
        clickOn(from(lookup("#bar-icons").queryParent()).lookup("Look at").queryLabeled());
        clickOn("#icon-label")
                .push(KeyCode.SHORTCUT, KeyCode.A)
                .write("Peer", 0)
                .type(KeyCode.ENTER);
        awaitInPreview("Peer");
        clickOn(from(lookup(".chips").queryParent()).lookup("read").queryButton());
        awaitBuild();
        clickOn(from(lookup("#bar-icons").queryParent()).lookup("Peer").queryLabeled())
                .push(KeyCode.ALT, KeyCode.UP);
        awaitBuild();

        Icon first = IconBarFile.read(session().project().getValue(), "verbs", new ArrayList<>())
                .icons()
                .get(0);
        assertThat(first.label()).isEqualTo("Peer");
        assertThat(first.verbs()).containsExactly("look", "read");

        clickOn("#bar-in-use").type(KeyCode.UP).type(KeyCode.ENTER);
        await("the bar leaves the preview", () -> !shows("#game-pixels", "Peer"));
    }
}
