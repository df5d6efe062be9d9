package org.verbsmith.app.workbench;

import java.util.List;
import javafx.stage.Window;
import org.kordamp.ikonli.feather.Feather;
import org.verbsmith.app.art.sound.SoundDialogs;
import org.verbsmith.app.art.view.NewViewDialog;
import org.verbsmith.app.session.Navigator;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Command;

/** The commands that add a resource other than a room. */
final class ArtAdditions {
    private ArtAdditions() {}

    static List<Command> all(Session session, Window window, Navigator navigator) {
        return List.of(
                Command.of("Add a view…", Feather.FILM, () -> NewViewDialog.show(session, window, navigator)),
                Command.of("Add a sound…", Feather.MUSIC, () -> SoundDialogs.add(session, window, navigator)));
    }
}
