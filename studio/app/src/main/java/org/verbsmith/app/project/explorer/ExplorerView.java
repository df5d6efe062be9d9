package org.verbsmith.app.project.explorer;

import static org.verbsmith.app.ui.Controls.bar;
import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.paragraph;
import static org.verbsmith.app.ui.Controls.rigid;
import static org.verbsmith.app.ui.Controls.spring;
import static org.verbsmith.app.ui.Controls.styled;

import atlantafx.base.theme.Tweaks;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Side;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.verbsmith.app.project.housekeeping.ChoreCommands;
import org.verbsmith.app.session.Navigator;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.session.TextFiles;
import org.verbsmith.app.ui.Command;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.core.project.housekeeping.Asset;

/** The left pane: the project's rooms, art, items, conversations, bars or files, each with its housekeeping. */
public final class ExplorerView extends BorderPane {
    private static final PseudoClass ERROR = PseudoClass.getPseudoClass("error");
    private static final PseudoClass PLAYING = PseudoClass.getPseudoClass("playing");

    private final Session session;
    private final Navigator navigator;
    private final ChoreCommands chores;
    private final Consumer<Asset> open;
    private final ExplorerViewModel model;
    private final ObjectProperty<ExplorerPage> page = new SimpleObjectProperty<>(ExplorerPage.ROOMS);
    private final Map<ExplorerPage, ListView<?>> lists = new EnumMap<>(ExplorerPage.class);

    /** The asset to select once its page lists it. */
    private final ObjectProperty<Optional<Asset>> wanted = new SimpleObjectProperty<>(Optional.empty());

    /** {@code open} goes to an asset's editor. */
    public ExplorerView(ChoreCommands chores, Consumer<Asset> open, List<Command> additions) {
        this.chores = chores;
        this.open = open;
        session = chores.session();
        navigator = chores.navigator();
        model = new ExplorerViewModel(session);
        for (ExplorerPage each : ExplorerPage.values()) {
            ListView<?> list = switch (each) {
                case ROOMS -> roomList();
                case FILES -> fileList();
                default -> assetList(each);
            };
            Label advice = paragraph("", "muted", "advice");
            advice.textProperty()
                    .bind(model.search.map(
                            text -> "No " + each.noun + (text.isBlank() ? " yet. Add one below." : " has that name.")));
            list.setPlaceholder(advice);
            lists.put(each, styled(list, each.name().toLowerCase(Locale.ROOT)));
        }
        centerProperty().bind(page.map(lists::get));
        getStyleClass().add("explorer");

        MenuButton add = rigid(new MenuButton("Add", new FontIcon(Feather.PLUS)));
        add.setPopupSide(Side.TOP);
        add.setId("add");
        add.getStyleClass().add(Tweaks.NO_ARROW);
        additions.stream().map(Command::menuItem).forEach(add.getItems()::add);
        setTop(new VBox(
                styled(
                        bar(Controls.segments(Stream.of(ExplorerPage.values())
                                .map(this::pageButton)
                                .toList())),
                        "pages"),
                label(page.map(ExplorerPage::heading), "page-heading", "muted")));
        setBottom(styled(bar(Controls.searchField("Find", model.search), add), "footer"));
    }

    @Override
    public void requestFocus() {
        getCenter().requestFocus();
    }

    public void show(ExplorerPage shown) {
        page.set(shown);
        requestFocus();
    }

    /** Turns to an asset's page, and selects it there. */
    public void reveal(Asset asset) {
        Build build = session.build().getValue();
        if (Asset.all(build.project()).contains(asset)) {
            model.search.set("");
            page.set(
                    page.get() == ExplorerPage.FILES && !(asset instanceof Asset.Item)
                            ? ExplorerPage.FILES
                            : ExplorerPage.of(asset, build));
            wanted.set(Optional.empty());
            wanted.set(Optional.of(asset));
        }
    }

    private ToggleButton pageButton(ExplorerPage each) {
        ToggleButton button = Controls.segment(each, Controls.word(each), page);
        button.setGraphic(new FontIcon(each.icon));
        button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        button.setTooltip(new Tooltip(each.heading()));
        button.setId("page-" + each.name().toLowerCase(Locale.ROOT));
        Command.announce(button, List.of(Command.of("List the " + each.noun + "s", each.icon, () -> show(each))));
        return button;
    }

    private ListView<ExplorerViewModel.Room> roomList() {
        ListView<ExplorerViewModel.Room> list = new ListView<>(model.rooms());
        Controls.showItems(list, "Rooms", this::card);
        Controls.onOpen(list, this::openLogic);
        offer(
                list,
                room -> Optional.of(Asset.room(room.number())),
                onSelected(list, "Things", Feather.CROSSHAIR, "T", room -> navigator.editThings(room.number())),
                onSelected(list, "Picture", Feather.IMAGE, "P", this::openPicture),
                onSelected(list, "Walls and exits", Feather.LOG_OUT, "W", room -> navigator.editLayout(room.number())),
                onSelected(list, "Logic", Feather.CODE, "", this::openLogic),
                onSelected(list, "Play from here", Feather.PLAY, "Space", room -> navigator.play(room.number())));
        return list;
    }

    private ListView<String> fileList() {
        ListView<String> list = new ListView<>(model.files());
        Controls.showItems(list, "Files", path -> markingErrors(label(path), path));
        Controls.onOpen(list, navigator::edit);
        offer(
                list,
                path -> Asset.at(path)
                        .filter(asset ->
                                asset.path(session.build().getValue().project()).equals(path)),
                onSelected(list, "Open", Feather.EDIT_3, "", navigator::edit),
                onSelected(list, "Open as text", Feather.FILE_TEXT, "", navigator::show));
        return list;
    }

    private ListView<AssetListViewModel.Entry> assetList(ExplorerPage each) {
        AssetListViewModel assets = new AssetListViewModel(session, each, page.isEqualTo(each), model.search);
        ListView<AssetListViewModel.Entry> list = new ListView<>(assets.entries());
        Controls.showItems(
                list,
                each.heading(),
                entry -> AssetRows.row(each, entry, markingErrors(label(entry.title()), entry.path())));
        Controls.onOpen(list, entry -> open.accept(entry.asset()));
        offer(
                list,
                entry -> Optional.of(entry.asset()),
                onSelected(list, "Open", Feather.EDIT_3, "", entry -> open.accept(entry.asset())),
                onSelected(list, "Open as text", Feather.FILE_TEXT, "", entry -> navigator.show(entry.path()))
                        .when(list.getSelectionModel()
                                .selectedItemProperty()
                                .map(entry -> TextFiles.isText(entry.path()))
                                .orElse(false)));
        return styled(list, "assets");
    }

    /** Gives a list its context menu, and keeps its selection on the same asset when its rows are made anew. */
    private <T> void offer(ListView<T> list, Function<T, Optional<Asset>> assetOf, Command... openers) {
        ObservableValue<Optional<Asset>> selected =
                list.getSelectionModel().selectedItemProperty().map(assetOf).orElse(Optional.empty());
        Command.offer(
                list,
                Stream.concat(Stream.of(openers), chores.onSelected(selected, this::reveal).stream())
                        .toList());
        list.getContextMenu().getItems().add(openers.length, new SeparatorMenuItem());
        Runnable select = () -> list.getItems().stream()
                .filter(row -> list.equals(getCenter())
                        && wanted.get().isPresent()
                        && assetOf.apply(row).equals(wanted.get()))
                .findFirst()
                .ifPresent(row -> {
                    list.getSelectionModel().select(row);
                    list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - 1));
                });
        wanted.subscribe((before, now) -> select.run());
        list.getItems()
                .subscribe(() -> Platform.runLater(() -> {
                    select.run();
                    if (selected.getValue().equals(wanted.get())) {
                        wanted.set(Optional.empty());
                    }
                }));
    }

    private static <T> Command onSelected(ListView<T> list, String name, Ikon icon, String key, Consumer<T> action) {
        return Command.of(
                        name,
                        icon,
                        key,
                        () -> action.accept(list.getSelectionModel().getSelectedItem()))
                .when(list.getSelectionModel().selectedItemProperty().isNotNull());
    }

    private void openLogic(ExplorerViewModel.Room room) {
        room.file().ifPresent(navigator::show);
    }

    private void openPicture(ExplorerViewModel.Room room) {
        session.build()
                .getValue()
                .compiled()
                .facts()
                .pictureOf(room.number())
                .ifPresentOrElse(
                        picture -> open.accept(new Asset.Resource(new ResourceId(ResourceKind.PICTURE, picture))),
                        () -> session.report("Room " + room.number() + " draws no picture."));
    }

    private Node card(ExplorerViewModel.Room room) {
        StackPane frame = AssetRows.picture(room.thumbnail());
        frame.setCursor(Cursor.HAND);
        Tooltip.install(frame, new Tooltip("Edit the room's things   (T)"));
        frame.setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.PRIMARY) {
                event.consume();
                navigator.editThings(room.number());
            }
        });
        Label title = label(room.title());
        room.file().ifPresent(path -> markingErrors(title, path));
        Button edit = Controls.iconButton(Feather.CODE, "Edit the logic   (Enter)", () -> openLogic(room));
        edit.setDisable(room.file().isEmpty());
        Button play =
                Controls.iconButton(Feather.PLAY, "Play from here   (Space)", () -> navigator.play(room.number()));
        Button layOut = Controls.iconButton(
                Feather.LOG_OUT, "Walls and exits   (W)", () -> navigator.editLayout(room.number()));
        VBox card = styled(new VBox(frame, styled(new HBox(title, spring(), edit, play, layOut), "caption")), "card");
        card.setId("room-" + room.number());
        whileShown(card, session.room().map(number -> number.intValue() == room.number()), PLAYING);
        return card;
    }

    private Label markingErrors(Label label, String path) {
        whileShown(label, model.hasErrors(path), ERROR);
        return label;
    }

    /** Follows a state only while the node is in the window, so that a discarded cell can be collected. */
    private static void whileShown(Node node, ObservableValue<Boolean> state, PseudoClass style) {
        state.when(node.sceneProperty().isNotNull()).subscribe(on -> node.pseudoClassStateChanged(style, on));
    }
}
