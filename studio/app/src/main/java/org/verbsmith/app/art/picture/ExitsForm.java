package org.verbsmith.app.art.picture;

import static org.verbsmith.app.ui.Controls.caption;
import static org.verbsmith.app.ui.Controls.collapsing;
import static org.verbsmith.app.ui.Controls.notice;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.verbsmith.app.ui.Command;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.app.ui.form.Fields;
import org.verbsmith.core.logic.edit.GameSetting;
import org.verbsmith.core.project.text.TomlFile;
import org.verbsmith.engine.stage.Edge;

/** The form for the exits, the horizon and ego's start in the room that draws a picture. */
final class ExitsForm extends FlowPane {
    private final RoomLayoutViewModel model;

    ExitsForm(PictureViewModel picture, PictureGestures gestures) {
        model = picture.room;
        getStyleClass().add("exits");
        getChildren().add(caution(RoomLayout::refusal));
        setRowValignment(VPos.TOP);
        Stream.of(Edge.values()).forEach(this::addEdge);
        TextField horizon =
                Fields.reverting("Horizon", of(layout -> Integer.toString(layout.horizon()), ""), model::setHorizon);
        horizon.setTooltip(
                Controls.tooltip("The dashed line. Ego stays below it, and leaves by the top edge on reaching it."));
        Button start = Command.of(
                        "Start ego here",
                        Feather.USER,
                        () -> gestures.ego.get().ifPresent(ego -> model.startAt(ego.place())))
                .when(gestures.ego.map(Optional::isPresent))
                .button();
        start.setMinWidth(0);
        ComboBox<Integer> first = Fields.chooser(
                "The game starts in",
                model.targets.filtered(target -> target != RoomLayout.NOWHERE),
                of(layout -> layout.firstRoom().orElse(RoomLayout.NOWHERE), RoomLayout.NOWHERE),
                chosen -> model.set(GameSetting.FIRST_ROOM, chosen.toString()),
                model::title);
        first.setId("first-room");
        TextField score = Fields.reverting(
                "Highest score",
                of(layout -> Integer.toString(layout.highestScore().orElse(0)), ""),
                typed -> model.set(GameSetting.HIGHEST_SCORE, typed));
        getChildren()
                .addAll(
                        new VBox(
                                row("Horizon", horizon),
                                Fields.tick("Link both ways", model.bothWays, model.bothWays::set)),
                        new VBox(start, caption("First put it down with Try ego.")),
                        ofTheGame("The game starts in", first, RoomLayout::firstRoom),
                        ofTheGame("Highest score", score, RoomLayout::highestScore));
    }

    private void addEdge(Edge edge) {
        ComboBox<Integer> target = Fields.chooser(
                TomlFile.spelling(edge) + " edge leads to",
                model.targets,
                of(layout -> layout.way(edge).target(), RoomLayout.NOWHERE),
                chosen -> model.lead(edge, chosen),
                model::title);
        target.setId("exit-" + TomlFile.spelling(edge));
        target.disableProperty().bind(of(layout -> !layout.way(edge).editable(), true));
        // A refused edit changes no value, so the chooser has to be reset explicitly.
        model.layout()
                .subscribe((before, layout) -> target.setValue(layout.way(edge).target()));
        getChildren()
                .add(new VBox(
                        row(Controls.word(edge), target),
                        caution(layout -> layout.way(edge).remark())));
    }

    private static Node row(String name, Region control) {
        control.setMinWidth(0);
        control.setPrefWidth(0);
        control.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(control, Priority.ALWAYS);
        return Controls.cellRow(Controls.label(name, "muted", "plane-name"), control);
    }

    private Node ofTheGame(String name, Node control, Function<RoomLayout, OptionalInt> setting) {
        VBox box = collapsing(new VBox(caption(name), control));
        box.visibleProperty().bind(of(layout -> setting.apply(layout).isPresent(), false));
        return box;
    }

    private Label caution(Function<RoomLayout, String> text) {
        return notice(of(text, ""), "caution");
    }

    private <T> ObservableValue<T> of(Function<RoomLayout, T> part, T untilRead) {
        return model.layout().map(part).orElse(untilRead);
    }
}
