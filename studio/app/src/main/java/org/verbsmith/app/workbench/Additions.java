package org.verbsmith.app.workbench;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.stage.Window;
import org.kordamp.ikonli.feather.Feather;
import org.verbsmith.app.conversation.ConversationCommands;
import org.verbsmith.app.project.template.NewRoomDialog;
import org.verbsmith.app.session.Navigator;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.things.items.ItemDialog;
import org.verbsmith.app.ui.Command;

/** The commands that add something to a project, as the explorer, the Edit menu and the steps of making offer them. */
record Additions(Command room, List<Command> art, Command item, Command conversation) {
    static Additions of(Session session, Window window, Navigator navigator) {
        return new Additions(
                Command.of("Add a room…", Feather.HOME, () -> NewRoomDialog.show(session, window, navigator)),
                ArtAdditions.all(session, window, navigator),
                Command.of("Add an item…", Feather.KEY, () -> ItemDialog.add(session, window)),
                new ConversationCommands(session, window, navigator).create());
    }

    List<Command> all() {
        return Stream.of(List.of(room), art, List.of(item, conversation))
                .flatMap(List::stream)
                .toList();
    }

    Optional<Command> sound() {
        return art.stream().filter(command -> command.name().contains("sound")).findFirst();
    }
}
