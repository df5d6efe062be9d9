package org.verbsmith.app.things;

import static org.verbsmith.app.ui.Controls.collapsing;
import static org.verbsmith.app.ui.Controls.paragraph;
import static org.verbsmith.app.ui.Controls.styled;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.things.reactions.NamesViewModel;
import org.verbsmith.app.things.reactions.ReactionRows;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.app.ui.PagedPane;
import org.verbsmith.app.ui.form.ChoiceMenus;
import org.verbsmith.app.ui.form.Fields;
import org.verbsmith.app.ui.form.Form;
import org.verbsmith.app.ui.form.FormRows;
import org.verbsmith.app.ui.form.FormValue;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.core.things.Zone;

/** The room editor's pages of forms. */
final class RoomForms {
    private final NamesViewModel names;
    private final ObservableValue<Build> build;

    RoomForms(Session session, int room, ObservableValue<Boolean> inView) {
        names = new NamesViewModel(session, OptionalInt.of(room), inView);
        build = session.build().when(inView);
    }

    PagedPane.Page behaviour(BehaviourViewModel model, Consumer<String> openConversation) {
        Node form = new FormRows<>(
                model.subject,
                BehaviourViewModel.Subject::name,
                (index, subject) -> new BehaviourForm(model, names, subject, openConversation).node());
        Node picker = ChoiceMenus.picker(
                "Thing",
                model.subject.map(
                        one -> one.isEmpty() ? "Choose a thing" : one.get(0).name()),
                () -> ChoiceMenus.items(model.names(), name -> name, model::choose));
        ScrollPane pane =
                Form.scrolling(new VBox(form, advice(form, "Click a thing in the picture, or choose one above.")));
        model.subject
                .map(one -> one.stream().map(BehaviourViewModel.Subject::name).toList())
                .subscribe(name -> pane.setVvalue(0));
        model.subject.subscribe((before, now) -> {
            if (!before.isEmpty() && !now.isEmpty() && now.get(0).hasGainedReplySince(before.get(0))) {
                // The new reply is last, and has a height only once it is laid out.
                pane.applyCss();
                pane.layout();
                pane.setVvalue(1);
            }
        });
        return page("Behaviour", pane, picker);
    }

    PagedPane.Page zones(ZonesViewModel model) {
        Form room = new Form();
        room.row("Description", Fields.area("The room's description", "What \"look\" says here", model.description()));
        room.row("", Form.wide(paragraph("This room's logic answers \"look\" too, and comes first.", "caution")))
                .visibleProperty()
                .bind(model.logicDescribes);
        room.row(
                "Music",
                Fields.picker(
                        "Music",
                        model.music(),
                        () -> NamesViewModel.withNoneFirst(names.names().sounds()),
                        sound -> sound.map(number -> names.title(ResourceKind.SOUND, number))
                                .orElse("None")));
        room.row("Scenes", styled(Controls.button("Add a scene on arrival", Feather.PLUS, model::addArrival), "adder"));
        ObservableValue<List<Map.Entry<Integer, Zone>>> selected = Bindings.createObjectBinding(
                () -> model.selectedZone().map(zone -> Map.entry(model.selected.get(), zone)).stream()
                        .toList(),
                model.selected,
                model.zones);
        Node form = new FormRows<>(
                selected,
                Map.Entry::getKey,
                (index, entry) -> zoneForm(
                        model,
                        new FormValue<>(
                                entry.map(Map.Entry::getValue),
                                change -> model.change(entry.getValue().getKey(), change))));
        room.visibleProperty().bind(form.visibleProperty().not());
        Node picker = ChoiceMenus.picker(
                "Zone",
                selected.map(one -> one.isEmpty()
                        ? "The room itself"
                        : one.get(0).getValue().name()),
                () -> ChoiceMenus.items(
                        IntStream.range(-1, model.zones.getValue().size())
                                .boxed()
                                .toList(),
                        index -> index < 0
                                ? "The room itself"
                                : model.zones.getValue().get(index).name(),
                        model.selected::set));
        return page(
                "Room and zones",
                Form.scrolling(new VBox(
                        collapsing(room),
                        form,
                        advice(form, "Draw in the picture to add a zone, or click one to edit it."))),
                picker);
    }

    private Node zoneForm(ZonesViewModel model, FormValue<Zone> zone) {
        Form form = new Form();
        form.row(
                "Zone",
                Fields.text("Zone's name", "", zone.part(Zone::name, Zone::withName)),
                ChoiceMenus.picker(
                        "Reacts",
                        zone.part(Zone::onLeaving, Zone::withOnLeaving),
                        () -> List.of(false, true),
                        leaving -> leaving ? "on leaving" : "on entering"),
                ChoiceMenus.picker(
                        "How often",
                        zone.part(Zone::once, Zone::withOnce),
                        () -> List.of(false, true),
                        once -> once ? "only once" : "every time"),
                Controls.iconButton(Feather.PLAY, "Try it, in a new game that starts in this room", model::playAfresh),
                Controls.iconButton(Feather.TRASH_2, "Remove the zone", model::remove));
        new ReactionRows(names).addTo(form, zone.part(Zone::reaction, Zone::withReaction));
        return form;
    }

    private PagedPane.Page page(String name, Node content, Node picker) {
        BorderPane pane = new BorderPane(content);
        pane.setBottom(Form.faults(build, path -> path.startsWith("rooms/")));
        return new PagedPane.Page(name, pane, picker);
    }

    private static Node advice(Node form, String text) {
        Label advice = collapsing(paragraph(text, "muted", "form-advice"));
        advice.visibleProperty().bind(form.visibleProperty().not());
        return advice;
    }
}
