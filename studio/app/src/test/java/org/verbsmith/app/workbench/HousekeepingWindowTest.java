package org.verbsmith.app.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.verbsmith.app.session.Sessions;
import org.verbsmith.core.play.debug.Breakpoint;
import org.verbsmith.core.play.debug.NamedState;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.engine.opcode.ArgumentType;

class HousekeepingWindowTest extends WindowFixture {
    @Test
    void aRoomThatIsRenumberedFromThePaletteKeepsItsTabAndThePreview() {
        interact(() -> {
            view().play(3);
            view().editThings(3);
        });
        await("the preview is in the yard", () -> session().room().get() == 3);

        shortcut(KeyCode.P);
        write("renum room 3", 0).type(KeyCode.ENTER);
        await(
                "the usages are listed",
                () -> !lookup(".places").queryListView().getItems().isEmpty());
        interact(() -> lookup("#name").queryTextInputControl().setText("30"));
        confirm();

        await("the preview follows", () -> session().room().get() == 30);
        assertThat(titles()).contains("30 · yard").doesNotContain("3 · yard");
        assertThat(session().findings().all().getValue())
                .allMatch(problem -> problem.severity() == Problem.Severity.NOTE);
        interact(session()::undo);
        await("undo takes it back", () -> session().room().get() == 3 && titles().contains("3 · yard"));
    }

    @Test
    void aDeletedSoundsUsagesStayAmongTheProblemsWhichStayFolded() {
        clickOn("#page-sounds");
        await("the sounds are listed", () -> lookup("3 · gull").tryQuery().isPresent());
        clickOn("3 · gull").type(KeyCode.DELETE);
        confirm();

        await(
                "the problem shows",
                () -> lookup(".problems .worst")
                        .queryLabeled()
                        .getText()
                        .contains("sound 3 (gull), which was deleted"));
        assertThat(lookup(".problems .list-view").tryQuery()).isEmpty();
        interact(session()::undo);
        await(
                "it is gone",
                () -> lookup(".problems .worst").queryLabeled().getText().isEmpty());
    }

    @Test
    void tabsBreakpointsAndSnapshotsComeBack() {
        Breakpoint watch = new Breakpoint.Change(ArgumentType.FLAG, 200);
        Breakpoint line = new Breakpoint.Line("logic/009-ending.lgc", 5);
        shortcut(KeyCode.M);
        shortcut(KeyCode.DIGIT8);
        clickOn("Take");
        await("the snapshot is taken", () -> session().debugging().snapshots().size() == 1);
        interact(() -> {
            view().show(Sessions.JETTY_LOGIC);
            view().editThings(3);
            view().show(Sessions.JETTY_LOGIC);
            session().debugging().add(List.of(watch, line));
        });
        List<String> before = titles();

        open();

        await("the tabs are back", () -> titles().equals(before));
        assertThat(view().tabs().selected().file()).hasValue(Sessions.JETTY_LOGIC);
        assertThat(session().debugging().breakpoints().getValue()).containsExactly(watch, line);
        assertThat(session().debugging().snapshots())
                .extracting(NamedState::name)
                .containsExactly("Snapshot 1");
    }

    private void confirm() {
        await("the job is tried out", () -> !lookup("#confirm").queryButton().isDisabled());
        clickOn("#confirm");
    }

    private ProjectView view() {
        return lookup((Node node) -> node instanceof ProjectView).query();
    }

    private List<String> titles() {
        return view().tabs().getTabs().stream().map(Tab::getText).toList();
    }
}
