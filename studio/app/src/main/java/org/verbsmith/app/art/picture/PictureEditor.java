package org.verbsmith.app.art.picture;

import static org.verbsmith.app.ui.Controls.bar;
import static org.verbsmith.app.ui.Controls.collapsing;
import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.notice;
import static org.verbsmith.app.ui.Controls.rigid;
import static org.verbsmith.app.ui.Controls.spring;
import static org.verbsmith.app.ui.Controls.styled;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Slider;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.MasterDetailPane;
import org.controlsfx.control.SegmentedButton;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.verbsmith.app.art.ArtControls;
import org.verbsmith.app.ui.Command;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.app.ui.Editor;
import org.verbsmith.app.ui.EditorContext;
import org.verbsmith.app.ui.Theme;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.art.picture.PictureSource;
import org.verbsmith.core.art.picture.RoomPicture;
import org.verbsmith.core.project.ResourcePaths;

/** A picture's own tab: its tools, its canvas, its commands, and the exits of its room. */
public final class PictureEditor extends BorderPane implements Editor {
    private static final int LONG_NUDGE = 8;
    private static final double CANVAS_SHARE = 0.68;

    /** In a pane this much as high as wide, the picture is larger with the list beneath it. */
    private static final double TALL = 0.65;

    private final EditorContext context;
    private final PictureViewModel model;
    private final PictureGestures gestures;
    private final PictureSight sight;
    private final PictureCanvas canvas;
    private final PictureCommandList list;
    private final List<Command> commands = new ArrayList<>();
    private final MasterDetailPane body = new MasterDetailPane(Side.RIGHT, true);

    public PictureEditor(EditorContext context, String path) {
        this.context = context;
        model = new PictureViewModel(context.session(), path, context.inView());
        gestures = new PictureGestures(model);
        sight = new PictureSight(model, gestures);
        canvas = new PictureCanvas(model, gestures, sight);
        canvas.setId("walls");
        list = new PictureCommandList(model);
        List<Command> onSelection = PictureMenus.onSelection(model, gestures);
        commands.addAll(onSelection);
        body.setAnimated(false);
        body.setMasterNode(new BorderPane(canvas, null, null, steps(), null));
        body.setDetailNode(side());
        body.layoutBoundsProperty()
                .map(bounds -> bounds.getHeight() > TALL * bounds.getWidth() ? Side.BOTTOM : Side.RIGHT)
                .subscribe(side -> Platform.runLater(() -> {
                    body.setDetailSide(side);
                    body.setDividerPosition(CANVAS_SHARE);
                }));
        setTop(new VBox(tools(onSelection), new PicturePalette(model), notices()));
        setCenter(body);
        setBottom(status());
        list.setContextMenu(
                new ContextMenu(onSelection.stream().map(Command::menuItem).toArray(MenuItem[]::new)));
        Command.announce(canvas, commands);
        addEventFilter(KeyEvent.KEY_PRESSED, this::keyPressed);
        getStyleClass().add("picture-editor");
        Theme.addStylesheet(this, "picture.css");
    }

    public static boolean accepts(String path) {
        return ResourcePaths.idOf(path)
                .filter(id -> id.kind() == ResourceKind.PICTURE)
                .isPresent();
    }

    /** Turns to the walls and exits of a room that draws this picture. */
    public void showWallsOf(int room) {
        model.room.choose(room);
        model.drawWalls();
        sight.showsArrivals.set(true);
        body.setShowDetailNode(true);
    }

    @Override
    public String title() {
        return ResourcePaths.idOf(model.file.path()).orElseThrow().toString();
    }

    @Override
    public Optional<String> file() {
        return Optional.of(model.file.path());
    }

    @Override
    public void commitInput() {
        gestures.finish();
    }

    @Override
    public void requestFocus() {
        canvas.requestFocus();
    }

    static String size(PictureSource source) {
        return String.format(Locale.ROOT, "%,d of %,d bytes", source.byteCount(), RoomPicture.BYTE_LIMIT);
    }

    private Node tools(List<Command> onSelection) {
        HBox tools = styled(new HBox(), "picture-tools");
        for (PictureTool tool : PictureTool.values()) {
            Command command = Command.of(tool.title, tool.icon, tool.key, () -> {
                gestures.finish();
                model.tool.set(tool);
                canvas.requestFocus();
            });
            commands.add(command);
            tools.getChildren().add(ArtControls.toggle(command, model.tool.isEqualTo(tool)));
        }
        List<ShownPlanes> planes = List.of(ShownPlanes.values());
        List<Command> ofPicture = new ArrayList<>(PictureMenus.onPicture(model, context));
        ofPicture.add(Command.of(
                "Show the next plane",
                Feather.LAYERS,
                "W",
                () -> model.planes.set(planes.get((planes.indexOf(model.planes.get()) + 1) % planes.size()))));
        ofPicture.add(Command.of(
                "Show or hide the depth bands",
                Feather.ALIGN_JUSTIFY,
                "G",
                () -> sight.showsBands.set(!sight.showsBands.get())));
        commands.addAll(ofPicture);
        MenuButton more = Controls.iconOnly(new MenuButton("", new FontIcon(Feather.MENU)), "Images, and editing");
        ofPicture.forEach(command -> more.getItems().add(command.menuItem()));
        more.getItems().add(new SeparatorMenuItem());
        onSelection.forEach(command -> more.getItems().add(command.menuItem()));
        return bar(tools, spring(), Controls.segments(planes, Controls::word, model.planes), more);
    }

    private Node side() {
        ToggleButton steps = ArtControls.toggle(
                new ToggleButton("Commands"), sight.showsArrivals.not(), () -> sight.showsArrivals.set(false));
        ToggleButton exits =
                ArtControls.toggle(new ToggleButton("Exits"), sight.showsArrivals, () -> sight.showsArrivals.set(true));
        ScrollPane form = new ScrollPane(new ExitsForm(model, gestures));
        form.setFitToWidth(true);
        BorderPane side = styled(new BorderPane(), "picture-side");
        side.setTop(styled(bar(new SegmentedButton(steps, exits)), "slim"));
        sight.showsArrivals.subscribe(shown -> side.setCenter(shown ? form : list));
        return side;
    }

    private Node steps() {
        Slider slider = new Slider();
        slider.setAccessibleText("Draw up to");
        slider.setBlockIncrement(1);
        slider.setMinWidth(0);
        HBox.setHgrow(slider, Priority.ALWAYS);
        model.draft.subscribe(draft -> {
            slider.setMax(draft.size());
            slider.setValue(draft.drawn());
        });
        slider.valueProperty().subscribe((before, value) -> model.drawTo((int) Math.round(value.doubleValue())));
        List<Command> buttons = List.of(
                Command.of(
                        "Draw one command less",
                        Feather.CHEVRON_LEFT,
                        "N",
                        () -> model.drawTo(model.draft.get().drawn() - 1)),
                Command.of(
                        "Draw one command more",
                        Feather.CHEVRON_RIGHT,
                        "M",
                        () -> model.drawTo(model.draft.get().drawn() + 1)),
                Command.of("Zoom out", Feather.ZOOM_OUT, "Shift+Z", () -> canvas.zoom(-1)),
                Command.of("Zoom in", Feather.ZOOM_IN, "Z", () -> canvas.zoom(1)),
                Command.of("Fit the picture", Feather.MAXIMIZE, "X", canvas::fit),
                Command.of(
                        "Show or hide the commands",
                        Feather.SIDEBAR,
                        "C",
                        () -> body.setShowDetailNode(!body.isShowDetailNode())));
        commands.addAll(buttons);
        HBox row = styled(
                bar(
                        slider,
                        rigid(label(model.draft.map(draft -> draft.drawn() + " of " + draft.size()), "small-text"))),
                "slim");
        buttons.forEach(command -> row.getChildren().add(command.iconButton()));
        Slider strength = new Slider(0, 1, 0);
        strength.setAccessibleText("The tracing image's strength");
        strength.setBlockIncrement(0.1);
        strength.valueProperty().bindBidirectional(sight.tracingStrength);
        HBox tracing = collapsing(styled(bar(label("Tracing image", "muted"), strength), "slim"));
        tracing.visibleProperty().bind(sight.tracing.map(Optional::isPresent));
        return new VBox(tracing, row);
    }

    private Node notices() {
        if (!model.file.isBytes()) {
            return notice(
                    model.draft.map(draft -> draft.source().problems().stream()
                            .findFirst()
                            .map(problem ->
                                    "Mend the text before editing. " + problem.place() + ": " + problem.message())
                            .orElse("")),
                    "caution",
                    "banner");
        }
        Command convert = Command.of("Turn into text", Feather.FILE_TEXT, () -> {
            context.session().edit("turning a picture into text", model.file::turnedIntoText);
            context.session().afterEdits(() -> context.navigator().edit(model.file.textPath()));
        });
        return styled(
                Controls.cellRow(
                        Controls.paragraph(
                                "This picture is stored as AGI's bytes. Editing needs a .pic file in their place, which draws the same but may compile to other bytes.",
                                "caution"),
                        convert.button()),
                "banner");
    }

    private Node status() {
        Label advice =
                label(Bindings.createStringBinding(sight::advice, sight.frame, gestures.ego, model.tool), "small-text");
        sight.frame.subscribe(frame -> advice.getStyleClass()
                .setAll("label", "small-text", frame.warning().isPresent() ? "caution" : "muted"));
        return styled(
                bar(
                        advice,
                        spring(),
                        rigid(label(
                                Bindings.createStringBinding(sight::place, sight.frame, gestures.pointer),
                                "small-text")),
                        rigid(label(model.draft.map(draft -> size(draft.source())), "badge"))),
                "picture-status");
    }

    private void keyPressed(KeyEvent event) {
        if (event.getTarget() instanceof TextInputControl) {
            return;
        }
        Command.dispatch(event, commands);
        if (event.isConsumed() || !canvas.isFocused()) {
            return;
        }
        int step = event.isShiftDown() ? LONG_NUDGE : 1;
        switch (event.getCode()) {
            case LEFT -> gestures.nudge(-step, 0);
            case RIGHT -> gestures.nudge(step, 0);
            case UP -> gestures.nudge(0, -step);
            case DOWN -> gestures.nudge(0, step);
            case ENTER -> gestures.finish();
            case ESCAPE -> {
                gestures.cancel();
                model.select(List.of());
            }
            default -> {
                return;
            }
        }
        event.consume();
    }
}
