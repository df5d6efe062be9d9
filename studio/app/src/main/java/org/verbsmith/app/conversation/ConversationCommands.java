package org.verbsmith.app.conversation;

import javafx.stage.Window;
import org.kordamp.ikonli.feather.Feather;
import org.verbsmith.app.project.housekeeping.Chore;
import org.verbsmith.app.project.housekeeping.ChoreCommands;
import org.verbsmith.app.session.Navigator;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Alerts;
import org.verbsmith.app.ui.Command;
import org.verbsmith.core.conversation.Conversation;
import org.verbsmith.core.conversation.edit.ConversationEdits;
import org.verbsmith.core.project.housekeeping.Asset;

/** Opens, makes, renames and deletes conversations. */
public record ConversationCommands(Session session, Window owner, Navigator navigator) {

    public Command create() {
        return Command.of(
                "Add a conversation…",
                Feather.MESSAGE_CIRCLE,
                () -> Alerts.askText(owner, "Conversation", "What is the new conversation called?", "")
                        .map(ConversationEdits::nameFrom)
                        .ifPresent(name -> {
                            session.edit("adding " + name, project -> new ConversationEdits(project).create(name));
                            session.afterEdits(() -> open(name));
                        }));
    }

    public void open(String name) {
        navigator.edit(Conversation.pathOf(name));
    }

    public void rename(String name) {
        new ChoreCommands(session, owner, navigator).ask(Chore.RENAME, new Asset.Talk(name), renamed -> {});
    }

    public void delete(String name) {
        new ChoreCommands(session, owner, navigator).ask(Chore.DELETE, new Asset.Talk(name), deleted -> {});
    }
}
