package org.verbsmith.app.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Pane;
import org.junit.jupiter.api.Test;
import org.kordamp.ikonli.feather.Feather;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.session.Sessions;
import org.verbsmith.app.ui.Editor;
import org.verbsmith.app.ui.EditorContext;
import org.verbsmith.core.conversation.Conversation;
import org.verbsmith.core.conversation.edit.ConversationEdits;

class EditorTabsTest extends WindowFixture {
    @Test
    void aRenamedConversationKeepsItsTabAndItsSelectedLineThroughUndo() {
        interact(() -> session().edit("adding", project -> new ConversationEdits(project).create("chat")));
        awaitBuild();
        interact(() -> view().edit(Conversation.pathOf("chat")));
        type(KeyCode.DOWN);
        interact(() -> view().show("verbsmith.toml"));
        interact(() -> view().edit(Conversation.pathOf("chat")));

        interact(() -> session().edit("renaming", project -> new ConversationEdits(project).rename("chat", "gossip")));
        awaitBuild();

        assertThat(titles()).containsExactly("Checklist", "Dictionary", "gossip", "verbsmith.toml");
        await("the line is still selected", () -> lookup("Only once").tryQuery().isPresent());

        interact(session()::undo);
        assertThat(titles()).containsExactly("Checklist", "Dictionary", "chat", "verbsmith.toml");

        interact(session()::undo);
        assertThat(titles()).containsExactly("Checklist", "Dictionary", "verbsmith.toml");
    }

    @Test
    void toolsTakeTurnsInOneTab() {
        shortcut(KeyCode.M);
        shortcut(KeyCode.B);
        shortcut(KeyCode.I);

        assertThat(titles()).containsExactly("Checklist", "Dictionary", "Icon bar", "Map");
    }

    @Test
    void aRoomsTabsCloseWhenItsLogicIsDeleted() {
        interact(() -> {
            view().editThings(2);
            view().editLayout(2);
        });
        assertThat(titles()).hasSize(4);

        interact(() -> session().edit("deleting", project -> project.without(Sessions.JETTY_LOGIC)));

        await("only its picture's tab stays", () -> titles().size() == 3 && !titles().contains("2 · jetty"));
    }

    @Test
    void savingCommitsAnEditorsOwnInput() {
        interact(() -> tabs().open("draft", Feather.EDIT, DraftEditor::new));

        shortcut(KeyCode.S);

        await("the draft is saved", () -> Files.exists(sample.resolve("logic/draft.txt")));
    }

    private static final class DraftEditor extends Pane implements Editor {
        private final Session session;

        DraftEditor(EditorContext context) {
            session = context.session();
        }

        @Override
        public String title() {
            return "Draft";
        }

        @Override
        public void commitInput() {
            session.edit("drafting", project -> project.withText("logic/draft.txt", "// draft"));
        }
    }

    private ProjectView view() {
        return lookup((Node node) -> node instanceof ProjectView).query();
    }

    private EditorTabs tabs() {
        return lookup(".editors").query();
    }

    private List<String> titles() {
        return tabs().getTabs().stream().map(Tab::getText).toList();
    }
}
