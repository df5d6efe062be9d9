package org.verbsmith.app.controls.iconbar;

import static org.verbsmith.app.ui.Controls.bar;
import static org.verbsmith.app.ui.Controls.caption;
import static org.verbsmith.app.ui.Controls.cellRow;
import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.paragraph;
import static org.verbsmith.app.ui.Controls.rigid;
import static org.verbsmith.app.ui.Controls.spring;
import static org.verbsmith.app.ui.Controls.styled;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.ImageView;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.verbsmith.app.ui.Command;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.app.ui.Editor;
import org.verbsmith.app.ui.EditorContext;
import org.verbsmith.app.ui.FileDialogs;
import org.verbsmith.app.ui.Plural;
import org.verbsmith.app.ui.Theme;
import org.verbsmith.app.ui.form.Fields;
import org.verbsmith.core.controls.BarColour;
import org.verbsmith.core.controls.IconArt;
import org.verbsmith.core.controls.IconBar;
import org.verbsmith.core.controls.edit.BarTemplate;

/** The icon bar designer: a project's bars, the icons of the one in use, and how it behaves. */
public final class BarsView extends BorderPane implements Editor {
    private static final int ZOOM = 2;

    private final BarsViewModel model;
    private final ListView<BarsViewModel.Row> list;

    public BarsView(EditorContext context) {

        model = new BarsViewModel(context.session());
        list = new ListView<>(model.rows);
        ObservableValue<Boolean> hasBar = model.bar().map(any -> true).orElse(false);
        ScrollPane form = new ScrollPane(new IconForm(model, new FileDialogs(context.window())));
        form.setFitToWidth(true);
        HBox.setHgrow(form, Priority.ALWAYS);
        Node designer = new BorderPane(
                new HBox(icons(), form),
                styled(new StackPane(new BarStrip(model)), "bar-stage"),
                null,
                behaviour(),
                null);
        model.icon()
                .subscribe(
                        icon -> Platform.runLater(() -> list.getSelectionModel().select(model.selected())));
        Node invitation = invitation();
        hasBar.subscribe(has -> setCenter(has ? designer : invitation));
        setTop(toolbar(hasBar));
        getStyleClass().add("bar-designer");
        Theme.addStylesheet(this, "iconbar.css");
    }

    @Override
    public String title() {
        return "Icon bar";
    }

    @Override
    public void requestFocus() {
        list.requestFocus();
    }

    private Node toolbar(ObservableValue<Boolean> hasBar) {
        ComboBox<String> used = Fields.chooser(
                "The bar in use",
                model.names,
                model.name(),
                model::use,
                name -> name.isEmpty() ? "The picker alone" : name);
        used.setId("bar-in-use");
        MenuButton add = rigid(new MenuButton("New bar", new FontIcon(Feather.PLUS)));
        add.setId("new-bar");
        for (BarTemplate template : BarTemplate.values()) {
            MenuItem item = new MenuItem(template.title());
            item.setOnAction(event -> model.add(template));
            add.getItems().add(item);
        }
        Command.announceItems(add, Feather.PLUS, template -> "New bar: " + template);
        Node remove = Command.of("Remove this bar", Feather.TRASH_2, model::remove)
                .when(hasBar)
                .iconButton();
        return bar(rigid(label("Play with", "muted")), used, remove, spring(), add);
    }

    private Node invitation() {
        VBox box = styled(
                new VBox(paragraph(
                        "An icon bar lets the game be played by pointing. Start from a template: it shares the game's verbs out among its icons, and never changes the logic.",
                        "muted")),
                "invitation");
        for (BarTemplate template : BarTemplate.values()) {
            Button button = new Button(template.title());
            button.setOnAction(event -> model.add(template));
            box.getChildren().add(cellRow(rigid(button), paragraph(describe(template))));
        }
        return box;
    }

    private static String describe(BarTemplate template) {
        return switch (template) {
            case ICON_BAR -> "Pictures that drop down from the top, as in Sierra's later games.";
            case VERB_GRID -> "Words under the picture and a sentence line, as in LucasArts' games.";
            case TWO_BUTTONS -> "The left button acts, and the right one looks.";
            case VERB_COIN -> "A click on a thing opens its verbs round the pointer. Suits a finger best.";
            case BLANK -> "Only Walk and Do, for you to add your own icons to.";
        };
    }

    private Node icons() {
        List<Command> commands = List.of(
                Command.of("Add an icon", Feather.PLUS, "Insert", model::addIcon),
                Command.of("Move up", Feather.ARROW_UP, "Alt+Up", () -> model.moveIcon(-1)),
                Command.of("Move down", Feather.ARROW_DOWN, "Alt+Down", () -> model.moveIcon(1)),
                Command.of("Remove the icon", Feather.MINUS, "Delete", model::removeIcon));
        list.setId("bar-icons");
        Controls.showItems(list, "Icons", this::row);
        list.getSelectionModel().selectedIndexProperty().subscribe(index -> {
            if (index.intValue() >= 0) {
                model.select(index.intValue());
            }
        });
        model.rows.subscribe(
                () -> Platform.runLater(() -> list.getSelectionModel().select(model.selected())));
        Command.offer(list, commands);
        VBox.setVgrow(list, Priority.ALWAYS);
        HBox tools = bar(Controls.title("Icons"), spring());
        commands.forEach(command -> tools.getChildren().add(command.iconButton()));
        return styled(new VBox(tools, list), "icon-list");
    }

    private Node row(BarsViewModel.Row row) {
        StackPane tile = styled(new StackPane(row.art().map(BarsView::picture).orElseGet(() -> label("Aa"))), "tile");
        tile.styleProperty()
                .bind(model.bar()
                        .map(bar -> "-fx-background-color: #%06X;"
                                .formatted(BarColour.rgb(bar.colour(BarColour.BACKGROUND)))));
        VBox words = styled(new VBox(label(row.icon().label()), caption(row.remark())), "icon-words");
        return cellRow(tile, words);
    }

    private static Node picture(IconArt art) {
        int zoom = Math.max(art.width(), art.height()) > IconArt.LARGEST / ZOOM + 2 ? 1 : ZOOM;
        return picture(art, zoom);
    }

    static Node picture(IconArt art, int zoom) {
        int[] argb = art.toArgb();
        WritableImage image = new WritableImage(art.width() * zoom, art.height() * zoom);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                image.getPixelWriter().setArgb(x, y, argb[y / zoom * art.width() + x / zoom]);
            }
        }
        return new ImageView(image);
    }

    private Node behaviour() {
        ComboBox<Integer> rows = Fields.chooser(
                "Rows",
                FXCollections.observableArrayList(
                        IntStream.rangeClosed(1, IconBar.MOST_ROWS).boxed().toList()),
                model.bar().map(IconBar::rows).orElse(1),
                count -> model.changeBar(bar -> bar.withRows(count)),
                count -> Plural.of(count, "row"));
        Node name = Fields.reverting("The bar's name", model.name(), model::rename);
        name.setId("bar-name");
        return styled(
                new VBox(
                        cellRow(Controls.title("The bar"), name, rows),
                        styled(
                                new FlowPane(
                                        tick("At the bottom", IconBar::atBottom, IconBar::withAtBottom),
                                        tick("Hides", IconBar::hides, IconBar::withHides),
                                        tick("Verb coin", IconBar::coin, IconBar::withCoin),
                                        tick("Sentence line", IconBar::sentenceLine, IconBar::withSentenceLine),
                                        tick(
                                                "Back to the first icon after each action",
                                                IconBar::returns,
                                                IconBar::withReturns)),
                                "ticks"),
                        new BarColours(model)),
                "panel");
    }

    private Node tick(String text, Function<IconBar, Boolean> read, BiFunction<IconBar, Boolean, IconBar> write) {
        return Fields.tick(
                text, model.bar().map(read).orElse(false), on -> model.changeBar(bar -> write.apply(bar, on)));
    }
}
