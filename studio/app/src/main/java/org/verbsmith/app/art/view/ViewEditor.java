package org.verbsmith.app.art.view;

import static org.verbsmith.app.ui.Controls.bar;
import static org.verbsmith.app.ui.Controls.collapsing;
import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.rigid;
import static org.verbsmith.app.ui.Controls.spring;
import static org.verbsmith.app.ui.Controls.styled;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.verbsmith.app.art.ArtControls;
import org.verbsmith.app.art.WidePixels;
import org.verbsmith.app.ui.Command;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.app.ui.Editor;
import org.verbsmith.app.ui.EditorContext;
import org.verbsmith.app.ui.form.ChoiceMenus;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.agi.View.Cel;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.project.ResourcePaths;

/** A view's tab: the tools, the chosen cel, its loops and cels, and the animation over a room. */
public final class ViewEditor extends BorderPane implements Editor {
    /** Shared by all views, so that pixels can be copied from one to another. */
    private static final Property<Optional<Cel>> CLIPBOARD = new SimpleObjectProperty<>(Optional.empty());

    private static final int NARROW_SIDE = 176;
    private static final int WIDTH_FOR_WHOLE_ROOM = 820;

    private final EditorContext context;
    private final String path;
    private final ViewEditing view;
    private final CelDrawing drawing;
    private final CelCanvas canvas;
    private final AnimationPreview preview;
    private final ViewCommands commands;
    private final ViewForms forms;
    private final List<Command> offered = new ArrayList<>();

    public ViewEditor(EditorContext context, String path) {
        this.context = context;
        this.path = path;
        view = new ViewEditing(context.session(), context.inView(), path);
        drawing = new CelDrawing(view, CLIPBOARD);
        canvas = new CelCanvas(view, drawing);
        preview = new AnimationPreview(context, view, drawing);
        commands = new ViewCommands(view, drawing);
        forms = new ViewForms(context, view);
        getStyleClass().add("art-editor");
        setMinSize(0, 0);
        preview.addControls(offer(ArtControls.flipping("Animate", Feather.PLAY, "Space", preview.playing)));
        BorderPane work = new BorderPane(canvas, mirrorBanner(), null, celStrip(), new CelColours(drawing));
        work.setMinSize(0, 0);
        BorderPane body = new BorderPane(work, null, side(), status(), null);
        body.setMinSize(0, 0);
        body.disableProperty().bind(view.draft.readable().map(readable -> !readable));
        setCenter(body);
        setTop(new VBox(toolBar(), faultBanner(), bytesBanner()));
        offered.addAll(commands.all());
        ArtControls.offer(this, offered);
    }

    public static boolean accepts(String path) {
        return ResourcePaths.idOf(path)
                .filter(id -> id.kind() == ResourceKind.VIEW)
                .isPresent();
    }

    @Override
    public String title() {
        return ArtControls.titleOf(path);
    }

    @Override
    public Optional<String> file() {
        return Optional.of(path);
    }

    @Override
    public void close() {
        view.draft.close();
        preview.close();
    }

    private Command offer(Command command) {
        offered.add(command);
        return command;
    }

    private Node toolBar() {
        List<ToggleButton> tools =
                Stream.of(CelTool.values()).map(this::toolButton).toList();
        Command grid = offer(ArtControls.flipping("Grid", Feather.GRID, "G", canvas.grid));
        Command onion = offer(ArtControls.flipping(
                "Onion skin: the cel before shows through", Feather.LAYERS, "O", canvas.onionSkin));
        return bar(
                ArtControls.oneOf(tools),
                ArtControls.menu("Pixels", List.of(commands.clipboard, commands.transforms)),
                spring(),
                ArtControls.toggle(onion, canvas.onionSkin),
                ArtControls.toggle(grid, canvas.grid),
                offer(Command.of("Zoom out", Feather.ZOOM_OUT, "Shift+Z", () -> canvas.zoomBy(-1)))
                        .iconButton(),
                offer(Command.of("Zoom in", Feather.ZOOM_IN, "Z", () -> canvas.zoomBy(1)))
                        .iconButton(),
                offer(Command.of("Zoom to fit", Feather.MAXIMIZE_2, "0", canvas::zoomToFit))
                        .iconButton(),
                ArtControls.menu("View", List.of(fileCommands())));
    }

    private ToggleButton toolButton(CelTool tool) {
        ToggleButton button = ArtControls.toggle(offer(tool.command(drawing.tool)), drawing.tool.isEqualTo(tool));
        if (tool == CelTool.BLOCK) {
            button.setGraphic(styled(new Region(), "block-icon"));
        }
        return button;
    }

    private List<Command> fileCommands() {
        ObservableValue<Boolean> hasText = new SimpleBooleanProperty(!ResourcePaths.isBytes(path));
        return Stream.of(
                        Command.of("Use as the player", Feather.USER, this::useAsPlayer),
                        Command.of("Describe…", Feather.MESSAGE_SQUARE, forms::describe)
                                .when(view.draft.readable()),
                        Command.of("Import a sheet…", Feather.DOWNLOAD, forms::importSheet)
                                .when(hasText),
                        Command.of("Export the sheet…", Feather.UPLOAD, forms::exportSheet)
                                .when(view.draft.readable()),
                        showText().when(hasText))
                .map(this::offer)
                .toList();
    }

    private Command showText() {
        return Command.of(
                "Show the text", Feather.FILE_TEXT, () -> context.navigator().show(path));
    }

    /** Ego takes its view on entering a room, so the preview enters its room again. */
    private void useAsPlayer() {
        view.useAsPlayer(() -> context.navigator().play(context.session().room().get()));
    }

    private Node side() {
        MenuButton more = ChoiceMenus.picker("More for the loop", new SimpleStringProperty(""), this::loopItems);
        more.getStyleClass().setAll("menu-button", Styles.FLAT, "more");
        more.setTooltip(new Tooltip("Mirror or move the loop"));
        more.setFocusTraversable(false);
        HBox header = styled(bar(Controls.title("Loops"), spring()), "slim", "tight");
        commands.loops.forEach(command -> header.getChildren().add(command.iconButton()));
        header.getChildren().add(more);
        Node loops = CelLists.loops(view);
        VBox.setVgrow(loops, Priority.ALWAYS);
        VBox side = styled(new VBox(preview, header, loops), "side");
        side.setMinHeight(0);
        side.prefWidthProperty()
                .bind(widthProperty()
                        .map(width ->
                                width.doubleValue() < WIDTH_FOR_WHOLE_ROOM ? NARROW_SIDE : WidePixels.COLUMNS + 1));
        return side;
    }

    private List<MenuItem> loopItems() {
        List<MenuItem> items = new ArrayList<>(
                commands.loopOrder.stream().map(Command::menuItem).toList());
        List<Integer> earlier = IntStream.range(0, view.loop.get()).boxed().toList();
        items.add(ChoiceMenus.submenu(
                "Replace with a mirror of", ChoiceMenus.items(earlier, view::loopTitle, view::mirror)));
        return items;
    }

    private Node celStrip() {
        GridPane buttons = styled(new GridPane(), "cel-buttons");
        commands.cels.forEach(command -> buttons.addRow(0, command.iconButton()));
        commands.celOrder.forEach(command -> buttons.addRow(1, command.iconButton()));
        buttons.addRow(
                1,
                offer(Command.of("Resize…", Feather.CROP, "S", () -> forms.resize(buttons)))
                        .iconButton());
        Node cels = CelLists.cels(view);
        HBox.setHgrow(cels, Priority.ALWAYS);
        return styled(new HBox(cels, rigid(buttons)), "cel-strip");
    }

    private Node status() {
        Label size = rigid(label(
                view.cel.map(
                        cel -> cel.map(it -> it.width() + "x" + it.height()).orElse("")),
                "small-text"));
        Label colour =
                rigid(label(drawing.colour.map(chosen -> CelColours.nameOf(chosen.intValue())), "muted", "small-text"));
        Label place = rigid(
                label(canvas.pointed.map(point -> point.map(Point::toString).orElse("")), "muted", "small-text"));
        Hyperlink description = styled(new Hyperlink(), "small-text");
        description
                .textProperty()
                .bind(view.draft
                        .value()
                        .map(draft -> draft.description().isEmpty()
                                ? "Add a description"
                                : draft.description().replace('\n', ' ')));
        description.setOnAction(event -> forms.describe());
        description.setMnemonicParsing(false);
        Label player = collapsing(rigid(label("The player", "badge")));
        player.visibleProperty()
                .bind(context.session().project().when(context.inView()).map(view::isPlayer));
        return styled(new HBox(size, colour, place, spring(), description, player), "art-status");
    }

    private Node mirrorBanner() {
        ObservableValue<String> text = Bindings.createStringBinding(
                () -> view.mirrored(view.loop.get()).stream()
                        .mapToObj(source -> "Mirrors loop " + source + ": drawing changes both.")
                        .findFirst()
                        .orElse(""),
                view.draft.value(),
                view.loop);
        return styled(
                ArtControls.banner(text, Command.of("Make it its own", Feather.SCISSORS, view::stopMirroring)),
                "quiet");
    }

    private Node faultBanner() {
        ObservableValue<Boolean> misfits = view.draft.fault().map(fault -> fault.startsWith(view.files.sheetPath()));
        Command fit = Command.of(
                "Crop or pad it", Feather.CROP, () -> context.session().edit("fitting a sheet", view.files::fitSheet));
        return ArtControls.banner(
                view.draft.fault(),
                Command.of("Cut it again…", Feather.SCISSORS, forms::cutAgain).when(misfits),
                fit.when(misfits),
                showText().when(misfits.map(sheet -> !sheet)));
    }

    private Node bytesBanner() {
        return ArtControls.bytesBanner(
                context, path, "a sheet of what is shown here, in 16 colours", "unpacking a view", view.files::unpack);
    }
}
