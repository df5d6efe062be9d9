package org.verbsmith.app.things;

import static org.verbsmith.app.ui.Controls.label;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.verbsmith.app.things.reactions.FormScrolling;
import org.verbsmith.app.things.reactions.NamesViewModel;
import org.verbsmith.app.things.reactions.PlacePicker;
import org.verbsmith.app.things.reactions.ViewPicker;
import org.verbsmith.app.ui.form.Fields;
import org.verbsmith.app.ui.form.Form;
import org.verbsmith.app.ui.form.FormValue;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.things.Behaviour;
import org.verbsmith.core.things.Doorway;
import org.verbsmith.core.things.Effect;
import org.verbsmith.core.things.Staging;

/** The rows of a thing's form that say where it leads, whether it starts hidden, and how it is pictured. */
record StagingRows(NamesViewModel names, FormValue<Behaviour> behaviour) {
    /** A door is one place of the thing, so a thing that is {@code nowhere} in this picture can't be one. */
    void addDoor(Form form, FormValue<Optional<Doorway>> doorway, ObservableValue<Boolean> nowhere) {
        FormValue<Optional<Integer>> room = doorway.part(
                door -> door.map(Doorway::room),
                (old, chosen) -> chosen.map(number ->
                        old.filter(door -> door.room() == number).orElse(new Doorway(number, Optional.empty()))));
        FormValue<Optional<Point>> arrival = doorway.part(
                door -> door.flatMap(Doorway::arrival),
                (old, place) -> old.map(door -> new Doorway(door.room(), place)));
        Node rooms = Fields.picker(
                "Leads to",
                room,
                () -> NamesViewModel.withNoneFirst(names.names().rooms()),
                chosen -> chosen.map(number -> names.title(ResourceKind.LOGIC, number))
                        .orElse("—"));
        rooms.disableProperty().bind(nowhere);
        form.row("Leads to", rooms, Fields.tick("Starts hidden", staging().part(Staging::hidden, Staging::withHidden)));

        PlacePicker picker = new PlacePicker(names, arrival);
        room.value().subscribe(chosen -> chosen.ifPresent(number -> picker.show(number, Effect.EGO)));
        room.value().subscribe((before, chosen) -> FormScrolling.reveal(picker));
        Label where = label("", "muted");
        where.textProperty()
                .bind(arrival.value()
                        .map(place -> place.map(at -> "Ego arrives at " + at.x() + "," + at.y() + ".")
                                .orElse("Drag in the picture to where ego arrives.")));
        form.row("Arrival", Form.stack(where, picker))
                .visibleProperty()
                .bind(room.value().map(Optional::isPresent));
    }

    void addPictures(Form form) {
        form.row(
                        "Portrait",
                        ViewPicker.optional(
                                "Portrait",
                                "None beside what it says",
                                names,
                                staging().part(Staging::portrait, Staging::withPortrait)))
                .visibleProperty()
                .bind(behaviour
                        .value()
                        .map(now -> now.kind() == Behaviour.Kind.CHARACTER
                                || !now.conversation().isEmpty()
                                || now.staging().portrait().isPresent()));
        form.row(
                        "Picture",
                        ViewPicker.optional(
                                "Picture",
                                "Its figure, if it has one",
                                names,
                                staging().part(Staging::picture, Staging::withPicture)))
                .visibleProperty()
                .bind(behaviour
                        .value()
                        .map(now -> now.kind() == Behaviour.Kind.ITEM
                                || now.staging().picture().isPresent()));
    }

    private FormValue<Staging> staging() {
        return behaviour.part(Behaviour::staging, Behaviour::withStaging);
    }
}
