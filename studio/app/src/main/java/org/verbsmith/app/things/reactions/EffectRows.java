package org.verbsmith.app.things.reactions;

import static org.verbsmith.app.ui.Controls.collapsing;
import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.rigid;
import static org.verbsmith.app.ui.Controls.spring;
import static org.verbsmith.app.ui.Controls.styled;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextArea;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.app.ui.Lists;
import org.verbsmith.app.ui.form.ChoiceMenus;
import org.verbsmith.app.ui.form.Fields;
import org.verbsmith.app.ui.form.Form;
import org.verbsmith.app.ui.form.FormRows;
import org.verbsmith.app.ui.form.FormValue;
import org.verbsmith.core.things.Effect;

/** The rows for a list of effects, and the menu that adds one. */
record EffectRows(NamesViewModel names, FormValue<List<Effect>> effects) {
    private static final List<List<Effect.Kind>> MENU = List.of(
            List.of(
                    Effect.Kind.GIVE,
                    Effect.Kind.TAKE,
                    Effect.Kind.TRADE,
                    Effect.Kind.SCORE,
                    Effect.Kind.TALK,
                    Effect.Kind.ROOM,
                    Effect.Kind.ROOM_AT),
            List.of(
                    Effect.Kind.SAY,
                    Effect.Kind.WALK,
                    Effect.Kind.FACE,
                    Effect.Kind.WAIT,
                    Effect.Kind.ANIMATE,
                    Effect.Kind.SHOW,
                    Effect.Kind.HIDE,
                    Effect.Kind.PLAY,
                    Effect.Kind.START_SOUND));
    private static final List<Effect.Kind> FOR_LOGIC = List.of(
            Effect.Kind.ASSIGN,
            Effect.Kind.ADD,
            Effect.Kind.SUBTRACT,
            Effect.Kind.SET,
            Effect.Kind.RESET,
            Effect.Kind.CALL);

    Node node() {
        Node adder = ChoiceMenus.adder("Add an effect", this::menu);
        effects.value().subscribe((before, now) -> {
            if (now.size() == before.size() + 1) {
                FormScrolling.reveal(adder);
            }
        });
        return Form.stack(FormRows.editing(effects, Effect::kind, this::row), adder);
    }

    private List<MenuItem> menu() {
        List<MenuItem> items = new ArrayList<>();
        for (List<Effect.Kind> group : MENU) {
            group.forEach(kind -> items.add(offer(kind)));
            items.add(new SeparatorMenuItem());
        }
        items.add(ChoiceMenus.submenu(
                "Numbers and logic", FOR_LOGIC.stream().map(this::offer).toList()));
        return items;
    }

    private MenuItem offer(Effect.Kind kind) {
        Consumer<Effect> add = effect -> effects.change(all -> Lists.plus(all, effect));
        if (kind == Effect.Kind.SCORE || kind == Effect.Kind.WAIT) {
            return ChoiceMenus.item(title(kind), () -> names.effects(kind).forEach(add));
        }
        return ChoiceMenus.submenu(
                title(kind),
                ChoiceMenus.items(
                        names.effects(kind),
                        effect -> kind.hasTarget()
                                ? targetTitle(effect.target())
                                : names.valueTitle(kind, effect.value()),
                        add));
    }

    private Node row(int index, FormValue<Effect> effect) {
        Effect.Kind kind = effect.get().kind();
        HBox row = Form.line(label(title(kind), "effect"));
        if (kind.hasTarget()) {
            row.getChildren()
                    .add(Fields.picker(
                            title(kind),
                            effect.part(Effect::target, Effect::withTarget),
                            () -> names.names().targets(kind),
                            EffectRows::targetTitle));
        }
        row.getChildren().addAll(valueFields(kind, effect));
        VBox lines = styled(new VBox(row), "rows");
        if (kind == Effect.Kind.SAY) {
            lines.getChildren().add(Form.line(label("", "effect"), speech(effect)));
        } else if (effect.get().place().isPresent()) {
            addPlace(index, effect, row, lines);
        }
        row.getChildren()
                .addAll(FormRows.raiser(effects, index), FormRows.remover(effects, index, "Remove the effect"));
        return lines;
    }

    private List<Node> valueFields(Effect.Kind kind, FormValue<Effect> effect) {
        FormValue<String> value = effect.part(Effect::value, Effect::withValue);
        return switch (kind) {
            case ASSIGN, ADD, SUBTRACT ->
                List.of(label(kind == Effect.Kind.ASSIGN ? "to" : "by"), Fields.amount("Amount", value));
            case SCORE -> List.of(Fields.amount("Points", value), spring());
            case WAIT -> List.of(Fields.amount("Seconds", value), label("seconds"), spring());
            case TRADE -> List.of(label("for"), valuePicker("For", kind, value));
            case FACE -> List.of(valuePicker("Direction", kind, value));
            case ROOM, ROOM_AT, CALL, PLAY, START_SOUND -> List.of(valuePicker(title(kind), kind, value));
            case ANIMATE -> animationFields(effect);
            case GIVE, TAKE, TALK, SET, RESET, WALK, SHOW, HIDE, SAY -> List.of();
        };
    }

    private List<Node> animationFields(FormValue<Effect> effect) {
        Node view = Form.wide(ChoiceMenus.picker(
                "View",
                effect.value().map(now -> names.valueTitle(now.kind(), now.value())),
                () -> ViewPicker.items(
                        names.build(),
                        number -> effect.change(old -> old.withResource(number).withDetail("0")))));
        Node loop = rigid(ChoiceMenus.picker(
                "Loop",
                effect.part(Effect::detail, Effect::withDetail),
                () -> names.loopsOf(effect.get()),
                number -> "loop " + number));
        return List.of(view, loop);
    }

    private static Node speech(FormValue<Effect> effect) {
        TextArea text = Fields.area(
                "What is said", "What is said", effect.part(Effect::value, (old, said) -> old.withValue(said.strip())));
        if (effect.get().value().isEmpty()) {
            // The row is not in the window yet.
            Platform.runLater(text::requestFocus);
        }
        return text;
    }

    /** Adds a button that unfolds the room's picture. A new effect starts unfolded, since its place is only a guess. */
    private void addPlace(int index, FormValue<Effect> effect, HBox row, VBox lines) {
        ToggleButton button = rigid(new ToggleButton("", new FontIcon(Feather.MAP_PIN)));
        button.textProperty().bind(effect.value().map(Effect::detail));
        button.setTooltip(Controls.tooltip("Choose the place in the room's picture"));
        button.setSelected(effect.get().detail().equals(NamesViewModel.FIRST_PLACE));
        PlacePicker picker = collapsing(new PlacePicker(
                names,
                effect.part(
                        Effect::place, (old, place) -> place.map(old::withPlace).orElse(old))));
        picker.visibleProperty().bind(button.selectedProperty());
        Runnable refresh = () -> {
            if (button.isSelected() && index < effects.get().size()) {
                String actor =
                        effect.get().kind() == Effect.Kind.WALK ? effect.get().target() : Effect.EGO;
                picker.show(names.roomAfter(effects.get().subList(0, index + 1)), actor);
            }
        };
        button.selectedProperty().subscribe(refresh);
        button.setOnAction(event -> FormScrolling.reveal(lines));
        effect.value().subscribe(now -> refresh.run());
        row.getChildren().add(button);
        lines.getChildren().add(picker);
    }

    private Node valuePicker(String name, Effect.Kind kind, FormValue<String> value) {
        return Fields.picker(name, value, () -> names.names().values(kind), each -> names.valueTitle(kind, each));
    }

    private static String targetTitle(String target) {
        return target.isEmpty() ? "the narrator" : target;
    }

    private static String title(Effect.Kind kind) {
        return switch (kind) {
            case ASSIGN -> "Set a number";
            case ADD -> "Raise a number";
            case SUBTRACT -> "Lower a number";
            case SET -> "Set a flag";
            case RESET -> "Clear a flag";
            case SCORE -> "Add points";
            case GIVE -> "Give the player";
            case TAKE -> "Take away";
            case TRADE -> "Trade away";
            case ROOM -> "Go to a room";
            case ROOM_AT -> "Go to a spot in";
            case TALK -> "Start talking";
            case CALL -> "Call a logic";
            case WALK -> "Walk";
            case FACE -> "Turn";
            case WAIT -> "Wait";
            case ANIMATE -> "Animate";
            case SHOW -> "Show";
            case HIDE -> "Hide";
            case PLAY -> "Play a sound";
            case START_SOUND -> "Start a sound";
            case SAY -> "A line by";
        };
    }
}
