package org.verbsmith.app.things;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Lists;
import org.verbsmith.app.ui.form.FormValue;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.play.rewind.Event;
import org.verbsmith.core.things.Areas;
import org.verbsmith.core.things.Reaction;
import org.verbsmith.core.things.Shape;
import org.verbsmith.core.things.ThingsFile;
import org.verbsmith.core.things.Zone;
import org.verbsmith.core.things.edit.GameEdits;
import org.verbsmith.engine.picture.Planes;

/** A room's description and zones. While {@code active}, the picture's tools draw and move zones instead of things. */
final class ZonesViewModel {
    private static final int NONE = -1;

    final BooleanProperty active = new SimpleBooleanProperty();

    /** The selected zone's index, which is out of range when none is selected. */
    final IntegerProperty selected = new SimpleIntegerProperty(NONE);

    final ObservableValue<List<Zone>> zones;
    final ObservableValue<Boolean> logicDescribes;

    private final Session session;
    private final int room;
    private final ObservableValue<ThingsFile> file;

    ZonesViewModel(Session session, RoomViewModel model) {
        this.session = session;
        room = model.room();
        file = model.sheet()
                .map(sheet -> sheet.map(now -> now.things().room(room)).orElse(ThingsFile.EMPTY));
        zones = file.map(ThingsFile::zones);
        logicDescribes = model.sheet()
                .map(sheet -> sheet.filter(now -> now.answers().answersLook()).isPresent());
    }

    Optional<Zone> selectedZone() {
        return selected.get() >= 0 && selected.get() < zones.getValue().size()
                ? Optional.of(zones.getValue().get(selected.get()))
                : Optional.empty();
    }

    FormValue<String> description() {
        return new FormValue<>(
                file.map(ThingsFile::description),
                change -> session.edit(
                        "describing the room",
                        project -> new GameEdits(project)
                                .describe(
                                        room,
                                        change.apply(project.compile()
                                                .things()
                                                .room(room)
                                                .description()))));
    }

    FormValue<Optional<Integer>> music() {
        return new FormValue<>(
                file.map(ThingsFile::music),
                change ->
                        session.edit("the room's music", project -> new GameEdits(project).changeMusic(room, change)));
    }

    /** Adds a zone over the whole picture, which therefore reacts when ego first comes into the room. */
    void addArrival() {
        add("arrival", Shape.Area.rectangle(0, 0, Planes.WIDTH, Planes.HEIGHT), true);
    }

    /** Selects the smallest zone at a pixel. */
    void selectAt(Point pixel) {
        List<Zone> all = zones.getValue();
        selected.set(IntStream.range(0, all.size())
                .boxed()
                .filter(index -> Areas.contains(all.get(index).area(), pixel))
                .min(Comparator.comparingInt(index -> Areas.size(all.get(index).area())))
                .orElse(NONE));
    }

    void draw(Shape.Area area) {
        add("zone", area, false);
    }

    private void add(String name, Shape.Area area, boolean once) {
        selected.set(zones.getValue().size());
        edit(
                "adding a zone",
                all -> Lists.plus(
                        all,
                        new Zone(
                                Lists.freeName(
                                        name, all.stream().map(Zone::name).toList()),
                                area,
                                false,
                                once,
                                Reaction.NONE)));
    }

    void change(int index, UnaryOperator<Zone> change) {
        edit("changing a zone", all -> Lists.changed(all, index, change));
    }

    void reshape(UnaryOperator<Shape.Area> change) {
        change(selected.get(), zone -> zone.withArea(change.apply(zone.area())));
    }

    /** Starts a new game in this room, so that what happens only once happens again. */
    void playAfresh() {
        session.afterInput(accepted -> session.afterBuild(() -> {
            session.game().apply(new Event.Restart());
            session.game().apply(new Event.GoToRoom(room));
            session.game().paused().set(false);
        }));
    }

    void remove() {
        int index = selected.get();
        selected.set(NONE);
        edit("removing a zone", all -> Lists.without(all, index));
    }

    private void edit(String name, UnaryOperator<List<Zone>> change) {
        session.edit(name, project -> new GameEdits(project).changeZones(room, change));
    }
}
