package org.verbsmith.app.workbench;

import java.util.List;
import javafx.stage.Window;
import org.kordamp.ikonli.feather.Feather;
import org.verbsmith.app.art.sound.SoundDialogs;
import org.verbsmith.app.art.view.NewViewDialog;
import org.verbsmith.app.conversation.ConversationCommands;
import org.verbsmith.app.project.template.NewRoomDialog;
import org.verbsmith.app.session.Navigator;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.things.items.ItemDialog;
import org.verbsmith.app.ui.Command;

/** The commands that add something to a project, as the explorer, the Edit menu and the steps of making offer them. */
record Additions(Command room, Command view, Command sound, Command item, Command conversation) {
    static Additions of(Session session, Window window, Navigator navigator) {
        return new Additions(
                Command.of("Add a room…", Feather.HOME, () -> NewRoomDialog.show(session, window, navigator)),
                Command.of("Add a view…", Feather.FILM, () -> NewViewDialog.show(session, window, navigator)),
                Command.of("Add a sound…", Feather.MUSIC, () -> SoundDialogs.add(session, window, navigator)),
                Command.of("Add an item…", Feather.KEY, () -> ItemDialog.add(session, window)),
                new ConversationCommands(session, window, navigator).create());
    }

    List<Command> all() {
        return List.of(room, view, sound, item, conversation);
    }
}
