package org.verbsmith.app.art.picture;

import org.verbsmith.app.ui.Command;
import java.util.OptionalInt;
import org.kordamp.ikonli.feather.Feather;
import javafx.scene.control.ComboBox;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.verbsmith.app.ui.Controls;
import java.util.stream.Stream;
import org.verbsmith.engine.stage.Edge;
import javafx.scene.control.Button;
import java.util.function.Function;
import javafx.scene.layout.Region;
import org.verbsmith.core.logic.edit.GameSetting;
import org.verbsmith.core.project.text.TomlFile;
import javafx.scene.Node;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.verbsmith.app.ui.form.Fields;
import javafx.scene.control.TextField;

import static org.verbsmith.app.ui.Controls.caption;
import static org.verbsmith.app.ui.Controls.collapsing;
import static org.verbsmith.app.ui.Controls.notice;

/** The form for the exits, the horizon and ego's start in the room that draws a picture. */
final class ExitsForm extends VBox {
    private final RoomLayoutViewModel model;

    ExitsForm(PictureViewModel picture, PictureGestures gestures) {
        model = picture.room;
        getStyleClass().add("exits");
        getChildren().add(caution(RoomLayout::refusal));
        Stream.of(Edge.values()).forEach(this::addEdge);
        TextField horizon = Fields.reverting("Horizon", of(layout -> Integer.toString(layout.horizon()), ""), model::setHorizon);
        horizon.setTooltip(Controls.tooltip("The dashed line. Ego stays below it, and leaves by the top edge on reaching it."));
        Button start = Command.of("Start ego where it stands", Feather.USER,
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
        getChildren().addAll(
                Fields.tick("Link both ways", model.bothWays, model.bothWays::set),
                row("Horizon", horizon),
                start,
                Controls.paragraph("Put ego down with the Try ego tool first.", "muted", "small-text"),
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
        model.layout().subscribe((before, layout) -> target.setValue(layout.way(edge).target()));
        getChildren().addAll(row(Controls.word(edge), target), caution(layout -> layout.way(edge).remark()));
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
