package org.verbsmith.app.things;

import static org.verbsmith.app.ui.Controls.bar;
import static org.verbsmith.app.ui.Controls.collapsing;
import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.spring;
import static org.verbsmith.app.ui.Controls.styled;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.control.SplitPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.verbsmith.app.session.Renames;
import org.verbsmith.app.session.RoomTitles;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Command;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.app.ui.Editor;
import org.verbsmith.app.ui.EditorContext;
import org.verbsmith.app.ui.PagedPane;
import org.verbsmith.app.ui.Theme;
import org.verbsmith.core.conversation.Conversation;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.core.things.edit.Placement;
import org.verbsmith.core.things.shapes.Scenery;

/** A room's picture with the next noun to draw above it, and its things and their replies below. */
public final class RoomEditor extends SplitPane implements Editor {
    private static final double PICTURE_SHARE_OF_HEIGHT = 0.7;

    /** Without the strip and the hint, this leaves the picture about the same size. */
    private static final double SHARE_OVER_FORMS = 0.55;

    private final String title;
    private final RoomViewModel room;
    private final NextThingViewModel nextThing;
    private final DrawingViewModel drawing;
    private final ZonesViewModel zones;
    private final RoomCanvas canvas;

    private final List<Command> keys = new ArrayList<>();

    /** Calls {@code moveTo} when the review goes on in another room, whose editor is to take this one's place. */
    public RoomEditor(EditorContext context, int number, GameReview game, IntConsumer moveTo) {
        Session session = context.session();
        title = RoomTitles.title(session.playable().getValue(), number);
        room = new RoomViewModel(session, number, context.inView());
        nextThing = new NextThingViewModel(room);
        zones = new ZonesViewModel(session, room);
        ReviewViewModel review = new ReviewViewModel(game, room, nextThing, context.inView(), moveTo);
        PickViewModel pick = new PickViewModel(session, room, nextThing, review);
        drawing = new DrawingViewModel(room, nextThing, zones, pick::click);
        canvas = new RoomCanvas(room, drawing, nextThing, zones, review, pick);
        getStyleClass().add("room-editor");
        Theme.addStylesheet(this, "room.css");

        Label hint = label(drawing.tool.map(tool -> tool.hint), "hint", "muted", "small-text");
        HBox toolbar = toolbar(
                pick,
                Command.of(
                        "Play from here",
                        Feather.PLAY,
                        "G",
                        () -> context.navigator().play(number)),
                Command.of(
                        "Show this moment of the preview",
                        Feather.CAMERA,
                        "M",
                        () -> session.game().borrow(player -> {
                            Scenery moment = Scenery.of(player);
                            session.inForeground(() -> room.picture().showMoment(moment));
                        })),
                Command.of(
                        "Show the room as it is on entering", Feather.LOG_IN, "Shift+M", room.picture()::showOnEntry));
        ReviewStrip strip = collapsing(new ReviewStrip(
                session, nextThing, review, drawing, new ReviewCommands(game, context.window()), canvas::requestFocus));
        keys.addAll(strip.keys());
        VBox top = new VBox(toolbar, strip, canvas, collapsing(hint));
        top.setMinHeight(0);
        VBox.setVgrow(canvas, Priority.ALWAYS);

        BehaviourViewModel behaviours = new BehaviourViewModel(session, room);
        RoomForms forms = new RoomForms(session, number, context.inView());
        BorderPane list = new BorderPane();
        PagedPane.Page things = new PagedPane.Page("Things", list, new HBox());
        PagedPane.Page behaviour =
                forms.behaviour(behaviours, name -> context.navigator().edit(Conversation.pathOf(name)));
        PagedPane.Page zonesPage = forms.zones(zones);
        PagedPane bottom = new PagedPane(List.of(things, behaviour, zonesPage));
        ReplyGrid grid = new ReplyGrid(
                room,
                nextThing,
                context.navigator(),
                behaviours,
                () -> bottom.shown().set(behaviour));
        list.setCenter(grid);
        list.setRight(new ThingInspector(session, room, thingCommands(), canvas::requestFocus));
        setOrientation(Orientation.VERTICAL);
        getItems().addAll(top, bottom);

        bottom.shown().subscribe(page -> {
            strip.setVisible(page.equals(things));
            review.forgetGuess();
            hint.setVisible(page.equals(things));
            setDividerPositions(page.equals(things) ? PICTURE_SHARE_OF_HEIGHT : SHARE_OVER_FORMS);
            zones.active.set(page.equals(zonesPage));
            if (page.equals(behaviour)) {
                drawing.tool.set(DrawingTool.SELECT);
            } else if (page.equals(zonesPage)) {
                drawing.tool.set(DrawingTool.RECTANGLE);
                room.selected.set(Optional.empty());
            } else if (drawing.tool.get() == DrawingTool.SELECT
                    && !nextThing.name().getValue().isEmpty()) {
                drawing.tool.set(DrawingTool.PICK);
            }
        });
        // A new name wants a shape, which the Select tool can't give it.
        nextThing.name().subscribe((before, name) -> {
            if (!name.isEmpty()
                    && drawing.tool.get() == DrawingTool.SELECT
                    && bottom.shown().get().equals(things)
                    && strip.isFocusWithin()) {
                drawing.tool.set(DrawingTool.PICK);
            }
        });
        // Returns to the Things page, where a new shape is named. Only plain areas can be zones.
        drawing.tool.subscribe(tool -> {
            if (tool == DrawingTool.PICK
                    || tool == DrawingTool.SPRITE
                    || tool == DrawingTool.FIGURE
                    || (tool != DrawingTool.SELECT && bottom.shown().get().equals(behaviour))) {
                bottom.shown().set(things);
            }
        });

        List<Command> pictureKeys = pictureCommands(review);
        Command.bindKeys(canvas, pictureKeys);
        Stream.of(canvas, grid).forEach(pane -> Command.bindKeys(pane, keys));
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public boolean isObsolete(Build before, Build after) {
        return Renames.isRoomDeleted(room.room(), before, after);
    }

    @Override
    public void requestFocus() {
        canvas.requestFocus();
    }

    private HBox toolbar(PickViewModel pick, Command... moments) {
        HBox toolbar = styled(bar(), "slim");
        for (DrawingTool tool : DrawingTool.values()) {
            Command choose = Command.of(tool.title, icon(tool), tool.key, () -> drawing.tool.set(tool));
            toolbar.getChildren().add(toggle(choose, drawing.tool.map(tool::equals)));
        }
        toolbar.getChildren()
                .addAll(
                        new Separator(Orientation.VERTICAL),
                        overlay("Priorities", Feather.LAYERS, "Y", drawing.priorities),
                        overlay("Control lines", Feather.ACTIVITY, "C", canvas.controls()),
                        overlay("Sprites that appear later", Feather.CLOCK, "H", pick.laterSprites),
                        overlay("Names", Feather.TAG, "L", canvas.names()),
                        new Separator(Orientation.VERTICAL),
                        key(Command.of("Zoom out", Feather.ZOOM_OUT, "Shift+Z", () -> canvas.zoom(-1)))
                                .iconButton(),
                        key(Command.of("Zoom in", Feather.ZOOM_IN, "Z", () -> canvas.zoom(1)))
                                .iconButton(),
                        key(Command.of("Fit the picture", Feather.MAXIMIZE, "F", canvas::fit))
                                .iconButton(),
                        spring());
        Stream.of(moments)
                .forEach(command -> toolbar.getChildren().add(key(command).iconButton()));
        return toolbar;
    }

    private List<Command> thingCommands() {
        return List.of(
                onThing("Draw it anew", Feather.EDIT_2, "D", entry -> {
                    nextThing.redraw(entry);
                    startDrawing();
                }),
                onThing("Give it another place", Feather.COPY, "A", entry -> {
                    nextThing.ask(entry.name());
                    startDrawing();
                }),
                onThing("Bring forward", Feather.ARROW_UP, "Page Up", entry -> room.reorder(entry, -1)),
                onThing("Send backward", Feather.ARROW_DOWN, "Page Down", entry -> room.reorder(entry, 1)),
                onThing("Remove", Feather.TRASH_2, "Delete", room::remove));
    }

    private List<Command> pictureCommands(ReviewViewModel review) {
        return List.of(
                Command.of("Left", Feather.ARROW_LEFT, "Left", () -> drawing.nudge(-1, 0)),
                Command.of("Right", Feather.ARROW_RIGHT, "Right", () -> drawing.nudge(1, 0)),
                Command.of("Up", Feather.ARROW_UP, "Up", () -> drawing.nudge(0, -1)),
                Command.of("Down", Feather.ARROW_DOWN, "Down", () -> drawing.nudge(0, 1)),
                Command.of("Remove", Feather.TRASH_2, "Delete", () -> {
                    if (zones.active.get()) {
                        zones.remove();
                    } else {
                        room.selected.get().ifPresent(room::remove);
                    }
                }),
                Command.of("Cancel", Feather.X, "Esc", () -> {
                    drawing.cancel();
                    nextThing.cancel();
                    review.forgetGuess();
                    room.selected.set(Optional.empty());
                }));
    }

    private void startDrawing() {
        if (drawing.tool.get() == DrawingTool.SELECT) {
            drawing.tool.set(DrawingTool.PICK);
        }
        canvas.requestFocus();
    }

    private Command onThing(String name, Ikon icon, String key, Consumer<Placement> action) {
        return key(Command.of(name, icon, key, () -> room.selected.get().ifPresent(action))
                .when(room.selected.map(Optional::isPresent)));
    }

    private ToggleButton overlay(String name, Ikon icon, String key, BooleanProperty on) {
        return toggle(Command.of(name, icon, key, () -> on.set(!on.get())), on);
    }

    private ToggleButton toggle(Command command, ObservableValue<Boolean> on) {
        ToggleButton button = Controls.iconOnly(
                new ToggleButton("", new FontIcon(command.icon())), key(command).hint());
        on.subscribe(button::setSelected);
        button.setOnAction(event -> {
            command.action().run();
            button.setSelected(on.getValue());
            canvas.requestFocus();
        });
        return button;
    }

    private Command key(Command command) {
        keys.add(command);
        return command;
    }

    private static Ikon icon(DrawingTool tool) {
        return switch (tool) {
            case PICK -> Feather.TARGET;
            case SELECT -> Feather.MOUSE_POINTER;
            case RECTANGLE -> Feather.SQUARE;
            case POLYGON -> Feather.HEXAGON;
            case WAND -> Feather.ZAP;
            case SPRITE -> Feather.USER;
            case FIGURE -> Feather.USER_PLUS;
        };
    }
}
