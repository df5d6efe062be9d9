package org.verbsmith.app.things.items;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.verbsmith.app.session.BackgroundResult;
import org.verbsmith.app.session.RoomTitles;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.form.Fields;
import org.verbsmith.app.ui.form.FormDialog;
import org.verbsmith.app.ui.form.FormGrid;
import org.verbsmith.core.agi.Inventory;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.core.project.check.MakingProgress;
import org.verbsmith.core.things.edit.ItemEdits;

/** Asks for an item's name, and where it starts. */
public final class ItemDialog {
    private ItemDialog() {}

    public static void add(Session session, Window owner) {
        ask(
                session,
                owner,
                "Add an item",
                "Add",
                new Inventory.Item(
                        "",
                        MakingProgress.roomsOf(session.playable().getValue().project())
                                        .contains(session.room().get())
                                ? session.room().get()
                                : ItemEdits.NOWHERE),
                (project, item) -> new ItemEdits(project).add(item.name(), item.room()));
    }

    public static void change(Session session, Window owner, int number, Inventory.Item before) {
        ask(
                session,
                owner,
                "Change an item",
                "Change",
                before,
                (project, item) ->
                        new ItemEdits(new ItemEdits(project).rename(number, item.name())).move(number, item.room()));
    }

    private static void ask(
            Session session,
            Window owner,
            String title,
            String action,
            Inventory.Item first,
            BiFunction<Project, Inventory.Item, Project> edit) {
        Build build = session.playable().getValue();
        StringProperty name = new SimpleStringProperty(first.name());
        ObjectProperty<Integer> room = new SimpleObjectProperty<>(first.room());
        Set<Integer> places = new LinkedHashSet<>(List.of(ItemEdits.NOWHERE, ItemEdits.CARRIED));
        places.addAll(build.words().rooms());
        places.add(first.room());
        ComboBox<Integer> start =
                Fields.chooser("Starts", FXCollections.observableArrayList(places), room, place -> switch (place) {
                    case ItemEdits.NOWHERE -> "In no room";
                    case ItemEdits.CARRIED -> "Carried";
                    default -> RoomTitles.title(build, place);
                });
        BackgroundResult<String> trial = new BackgroundResult<>(session.background());
        Project project = session.project().getValue();

        name.subscribe((before, typed) -> trial.start(() -> new ItemEdits(project).checkedName(typed, first.name())));
        if (!first.name().isEmpty()) {
            trial.start(first::name);
        }
        VBox form = new VBox(
                new FormGrid()
                        .row("Name", Fields.live("name", "Such as: Brass Key", name))
                        .row("Starts", start),
                FormDialog.verdict(
                        trial, fine -> "To show it in its room, give it a view or a shape in the room editor."));
        if (FormDialog.confirm(owner, title, action, trial.ready(), form)) {
            Inventory.Item wanted = new Inventory.Item(name.get(), room.get());
            session.edit("editing the item " + wanted.name(), now -> edit.apply(now, wanted));
        }
    }
}
