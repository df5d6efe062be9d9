package org.verbsmith.app.art.picture;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.verbsmith.app.session.LatestOnly;
import org.verbsmith.app.session.RoomTitles;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Lists;
import org.verbsmith.core.agi.View;
import org.verbsmith.core.art.picture.TrialEgo;
import org.verbsmith.core.geometry.Floor;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.logic.edit.Exits;
import org.verbsmith.core.logic.edit.GameSetting;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.core.project.text.TomlFile;
import org.verbsmith.engine.stage.Edge;

/** Edits the exits of the room that draws a picture. Each choice is one undo step. */
final class RoomLayoutViewModel {
    final BooleanProperty bothWays = new SimpleBooleanProperty(true);

    /** Where an exit can lead, with {@link RoomLayout#NOWHERE} first. */
    final ObservableList<Integer> targets = FXCollections.observableArrayList();

    private final Session session;
    private int room;
    private final ObjectProperty<RoomLayout> layout = new SimpleObjectProperty<>();
    private final LatestOnly<Runnable> reader;

    /** The model follows the project only while {@code shown} is true. */
    RoomLayoutViewModel(Session session, int picture, ObservableValue<Boolean> shown) {
        this.session = session;
        Build latest = session.playable().getValue();
        room = Stream.concat(Stream.of(picture), latest.words().rooms().stream())
                .filter(each -> latest.compiled().logicFile(each).isPresent()
                        && latest.compiled().facts().pictureOf(each).equals(Optional.of(picture)))
                .findFirst()
                .orElse(RoomLayout.NOWHERE);
        reader = session.latestOnly(Runnable::run);
        session.project().when(shown).subscribe(project -> read());
        session.settledPlayable()
                .when(shown)
                .subscribe(build -> Lists.replace(
                        targets,
                        Stream.concat(Stream.of(RoomLayout.NOWHERE), build.words().rooms().stream())
                                .distinct()
                                .toList()));
    }

    /** The layout is null until the room has been read. */
    ObservableValue<RoomLayout> layout() {
        return layout;
    }

    OptionalInt room() {
        return room == RoomLayout.NOWHERE ? OptionalInt.empty() : OptionalInt.of(room);
    }

    /** Turns to another room that draws the same picture. */
    void choose(int other) {
        room = other;
        read();
    }

    Optional<View.Cel> egoCel() {
        return Optional.ofNullable(layout.get()).flatMap(RoomLayout::ego);
    }

    int horizon() {
        return layout.get() == null ? Floor.USUAL_HORIZON : layout.get().horizon();
    }

    /** Ego at its start, and at each place of arrival. */
    List<TrialEgo> standing() {
        return egoCel().stream()
                .flatMap(cel -> layout.get().standing().stream().map(place -> new TrialEgo(cel, place)))
                .toList();
    }

    String title(int target) {
        return target == RoomLayout.NOWHERE
                ? "Nowhere"
                : RoomTitles.title(session.playable().getValue(), target);
    }

    void startAt(Point place) {
        edit("moving ego's start", project -> new Exits(project, room).startAt(place));
    }

    void lead(Edge edge, int target) {
        boolean both = bothWays.get();
        edit("the " + TomlFile.spelling(edge) + " exit", project -> {
            Project cut = new Exits(project, room).unlink(edge, both);
            return target == RoomLayout.NOWHERE ? cut : new Exits(cut, room).link(edge, target, both);
        });
    }

    void setHorizon(String typed) {
        edit("moving the horizon", project -> new Exits(project, room).withHorizon(number(typed)));
    }

    void set(GameSetting setting, String typed) {
        edit("a setting of the game", project -> setting.set(project, number(typed)));
    }

    /** Edits and then rereads the room, so that a refused edit resets its field. */
    private void edit(String name, UnaryOperator<Project> change) {
        session.edit(name, change);
        session.afterEdits(this::read);
    }

    private void read() {
        Project project = session.project().getValue();

        reader.submit(() -> {
            RoomLayout next = RoomLayout.of(project, room);
            return () -> {
                if (project.equals(session.project().getValue())) {
                    layout.set(next);
                }
            };
        });
    }

    private static int number(String typed) {
        if (!typed.matches("\\d{1,3}")) {
            throw new InputException("\"" + typed + "\" is not a number from 0 to 255.");
        }
        return Integer.parseInt(typed);
    }
}
