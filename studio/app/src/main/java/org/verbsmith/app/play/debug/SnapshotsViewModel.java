package org.verbsmith.app.play.debug;

import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.ObservableList;
import org.verbsmith.app.session.RoomTitles;
import org.verbsmith.app.session.Session;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.art.EgaImages;
import org.verbsmith.core.play.Player;
import org.verbsmith.core.play.SavedState;
import org.verbsmith.core.play.debug.NamedState;
import org.verbsmith.core.play.rewind.Event;
import org.verbsmith.engine.state.Variables;

/** Moments of the game that the author has named, to come back to after any edit. */
final class SnapshotsViewModel {

    /** The name for the next snapshot. */
    final StringProperty name = new SimpleStringProperty("");

    /** The snapshots, newest first. */
    final ObservableList<NamedState> snapshots;

    private final Session session;
    private int unnamed;

    SnapshotsViewModel(Session session) {
        this.session = session;
        snapshots = session.debugging().snapshots();
    }

    void take() {
        String chosen = name.get().isBlank() ? freeName() : name.get().strip();
        name.set("");
        session.game().order(run -> {
            Player player = run.player();
            String description = RoomTitles.title(player.build(), player.room()) + ", score "
                    + player.remote().state().variables.get(Variables.SCORE);
            NamedState snapshot = new NamedState(
                    chosen, description, Bytes.of(EgaImages.png(player.screenshot())), SavedState.of(player));
            session.inForeground(() -> snapshots.add(0, snapshot));
        });
    }

    void open(NamedState snapshot) {
        session.game().apply(new Event.Restore(snapshot.state()));
        session.game().paused().set(false);
    }

    void remove(NamedState snapshot) {
        snapshots.remove(snapshot);
    }

    private String freeName() {
        String next = "Snapshot " + ++unnamed;
        return snapshots.stream().anyMatch(snapshot -> snapshot.name().equals(next)) ? freeName() : next;
    }
}
