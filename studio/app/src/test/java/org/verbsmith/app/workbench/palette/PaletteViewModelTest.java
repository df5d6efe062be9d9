package org.verbsmith.app.workbench.palette;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.SimpleBooleanProperty;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.kordamp.ikonli.feather.Feather;
import org.verbsmith.app.session.Navigator;
import org.verbsmith.app.session.Sessions;
import org.verbsmith.app.ui.Command;

class PaletteViewModelTest implements Navigator {
    private final List<String> done = new ArrayList<>();
    private final PaletteViewModel model = new PaletteViewModel(
            List.of(
                    Command.of("Save", Feather.SAVE, "", () -> done.add("saved")),
                    Command.of("Undo", Feather.X, "", () -> done.add("undone")).when(new SimpleBooleanProperty(false))),
            List.of(Command.of("Delete room 2 (jetty)…", Feather.X, () -> done.add("deleted"))),
            Sessions.onSample(Assertions::fail),
            this);

    @Test
    void housekeepingIsListedOnceItsVerbIsTyped() {
        model.query.set("jetty");
        assertThat(model.found).extracting(Command::name).doesNotContain("Delete room 2 (jetty)…");

        model.query.set("del jetty");
        assertThat(model.found).extracting(Command::name).containsExactly("Delete room 2 (jetty)…");
    }

    @Override
    public void show(String path, int line, int column) {
        done.add(path);
    }

    @Override
    public void editLayout(int room) {
        throw new AssertionError("The palette has no such entry");
    }

    @Override
    public void play(int room) {
        done.add("room " + room);
    }

    @Test
    void theBestMatchComesFirst() {
        for (String query : List.of("sav", "jetty", "play 3", "logic 90", "view 0")) {
            model.query.set(query);
            model.found.get(0).action().run();
        }

        assertThat(done)
                .containsExactly(
                        "saved", Sessions.JETTY_LOGIC, "room 3", "logic/090-replies.lgc", "views/000-ego.toml");
    }

    @Test
    void leavesOutWhatCanNotBeDoneNow() {
        model.query.set("undo");

        assertThat(model.found).isEmpty();
    }

    @Override
    public void edit(String path) {
        done.add("edit " + path);
    }

    @Override
    public void editThings(int room) {
        done.add("things " + room);
    }

    @Override
    public void showWord(String word) {
        done.add(word);
    }

    @Override
    public void focusGame() {
        done.add("game");
    }
}
