package org.verbsmith.app.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.verbsmith.app.session.Sessions;
import org.verbsmith.core.dictionary.Entry;
import org.verbsmith.core.dictionary.GroupReport;
import org.verbsmith.core.dictionary.WordList;

/** After the preview has been started, no test here touches the mouse. */
class DictionaryEditorTest extends WindowFixture {
    @Test
    void choicesShowInThePickerBesideTheTable() {
        playFromTheJetty();
        findGroup("barrel");
        awaitInPicker("barrel");
        type(KeyCode.ENTER, KeyCode.DOWN, KeyCode.ENTER);
        awaitInPicker("cask");
        type(KeyCode.DOWN, KeyCode.SPACE);
        awaitInPicker("keg");

        type(KeyCode.L);
        answer("Fish tub");
        awaitInPicker("Fish tub");
        assertThat(lookup("overridden").tryQuery()).isPresent();

        type(KeyCode.ESCAPE, KeyCode.R);
        awaitInPicker("barrel");
        shortcut(KeyCode.Z);
        awaitInPicker("Fish tub");
    }

    @Test
    void aRoomHidesSeveralGroupsAtOnceAndReordersItsList() {
        playFromTheJetty();
        shortcut(KeyCode.D);
        shortcut(KeyCode.R);
        push(KeyCode.ALT, KeyCode.DIGIT2);
        await(
                "the room's groups are listed",
                () -> rows().stream().noneMatch(row -> row.texts().contains("door"))
                        && rows().stream().flatMap(row -> row.uses().stream()).noneMatch(said -> said.logic() == 3));
        type(KeyCode.HOME).push(KeyCode.SHIFT, KeyCode.DOWN);
        List<Integer> hidden = onFxThread(
                () -> rows().stream().limit(2).map(GroupReport::group).toList());
        type(KeyCode.H);
        awaitBuild();
        assertThat(groupsIn(Sessions.JETTY)).doesNotContainAnyElementsOf(hidden);
        assertThat(groupsIn(3)).contains(hidden.get(0));

        List<Entry> verbs = less(Sessions.JETTY).verbs();
        await(
                "the list follows",
                () -> lookup("#verbs").queryListView().getItems().equals(verbs));
        shortcut(KeyCode.DIGIT4);
        type(KeyCode.HOME).push(KeyCode.ALT, KeyCode.DOWN);
        awaitBuild();
        assertThat(less(Sessions.JETTY).verbs()).startsWith(verbs.get(1), verbs.get(0));
    }

    @Test
    void aWordIsRenamedAndItsGroupMerged() {
        findGroup("barrel");
        type(KeyCode.ENTER, KeyCode.F2);
        answer("tub");
        awaitBuild();
        String logic = onFxThread(() -> Sessions.jetty(session()));
        assertThat(logic).contains("said(\"open\", \"tub\")");

        findGroup("tub");
        await("the renamed word is found", () -> rows().size() == 1);
        type(KeyCode.M);
        answer("crate");
        await(
                "the groups are one",
                () -> rows().stream().anyMatch(row -> row.texts().containsAll(List.of("tub", "crate"))));
    }

    private void answer(String text) {
        await("the dialog opens", () -> lookup(".dialog-pane").tryQuery().isPresent());
        targetWindow(lookup(".dialog-pane").queryParent()).write(text, 0).type(KeyCode.ENTER);
        targetWindow(lookup("#groups").queryParent());
    }

    private void awaitInPicker(String text) {
        await("the picker shows \"" + text + "\"", () -> shows("#picker-pixels", text));
    }

    private List<GroupReport> rows() {
        return lookup("#groups").<GroupReport>queryTableView().getItems();
    }

    private WordList less(int room) {
        return onFxThread(() -> session().playable().getValue())
                .words()
                .room(room)
                .less();
    }

    private List<Integer> groupsIn(int room) {
        return Stream.concat(less(room).verbs().stream(), less(room).nouns().stream())
                .map(Entry::group)
                .toList();
    }
}
