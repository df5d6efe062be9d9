package org.verbsmith.app.workbench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.geometry.Orientation;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.kordamp.ikonli.feather.Feather;
import org.verbsmith.app.dictionary.DictionaryViewModel;
import org.verbsmith.app.dictionary.PickerView;
import org.verbsmith.app.logic.search.SearchView;
import org.verbsmith.app.logic.search.SearchViewModel;
import org.verbsmith.app.play.debug.HaltView;
import org.verbsmith.app.play.debug.InspectorView;
import org.verbsmith.app.play.debug.SnapshotsView;
import org.verbsmith.app.play.preview.PreviewView;
import org.verbsmith.app.play.transcript.TranscriptView;
import org.verbsmith.app.project.checklist.ChecklistStep;
import org.verbsmith.app.project.checklist.MakingView;
import org.verbsmith.app.project.explorer.ExplorerView;
import org.verbsmith.app.project.housekeeping.ChoreCommands;
import org.verbsmith.app.project.problems.ProblemsView;
import org.verbsmith.app.session.Navigator;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.things.GameReview;
import org.verbsmith.app.things.ReviewCommands;
import org.verbsmith.app.things.items.ItemDialog;
import org.verbsmith.app.ui.Alerts;
import org.verbsmith.app.ui.Command;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.app.ui.Dividers;
import org.verbsmith.app.ui.Lists;
import org.verbsmith.app.ui.PagedPane;
import org.verbsmith.app.ui.form.TypedField;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.controls.edit.BarEdits;
import org.verbsmith.core.play.debug.Breakpoint;
import org.verbsmith.core.play.debug.Workspace;
import org.verbsmith.core.play.explore.Way;
import org.verbsmith.core.project.CompiledProject;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.core.project.check.MakingProgress;
import org.verbsmith.core.project.housekeeping.Asset;

/** An open project's panes: rooms on the left, editors over problems, and the preview over its picker and inspector. */
final class ProjectView extends SplitPane implements Navigator, AutoCloseable {
    /** The project's commands, by menu and by group. */
    record Menus(List<List<Command>> edit, List<List<Command>> go, List<List<Command>> play, List<Command> panes) {}

    private static final double EXPLORER_WIDTH = 194;
    private static final double EDITORS_SHARE_OF_HEIGHT = 0.87;
    private static final double LEAST_EDITOR_WIDTH = 480;

    private final Session session;
    private final Runnable export;
    private final DictionaryViewModel dictionary;
    private final EditorTabs tabs;
    private final Editors editors;
    private final ExplorerView explorer;
    private final SearchView search;
    private final ProblemsView problems;
    private final PreviewView preview;
    private final PagedPane panes;
    private final Menus menus;
    private final ChoreCommands chores;

    /** Whether the project is a game of the author's own, which has steps of making, and not one being converted. */
    private final boolean isOwnGame;

    ProjectView(Session session, Window window, Runnable export) {
        this.session = session;
        this.export = export;
        TypedField.connect(this, session);
        dictionary = new DictionaryViewModel(session);
        SearchViewModel found = new SearchViewModel(session);
        isOwnGame = MakingProgress.appliesTo(session.project().getValue());
        chores = new ChoreCommands(session, window, this);
        Additions additions = Additions.of(session, window, this);
        explorer = new ExplorerView(
                chores,
                this::open,
                Lists.plus(additions.all(), Command.of("Add an icon bar…", Feather.MOUSE_POINTER, this::showBars)));
        tabs = new EditorTabs(session, window, this);
        GameReview review = new GameReview(session);
        editors = new Editors(session, tabs, dictionary, found, review, this::goToStep);
        search = new SearchView(session, found, this, tabs, tabs::focusEditor);
        problems = new ProblemsView(session, this);
        preview = new PreviewView(session);
        preview.showWhileHalted(new HaltView(session, this, this::followHalt, preview::resume));
        List<PagedPane.Page> pages = new ArrayList<>(List.of(
                new PickerView(dictionary, this).page(),
                new InspectorView(session, this).page(),
                new TranscriptView(session, this).page(),
                new SnapshotsView(session, this::focusGame).page()));
        if (isOwnGame) {
            pages.add(
                    0,
                    new MakingView(session, new StepRoutes(session, this, editors, explorer, additions, export)::go)
                            .page());
        }
        panes = new PagedPane(pages);
        menus = new Menus(
                List.of(
                        List.of(search.findCommand(editors::selectedPhrase)),
                        additions.all(),
                        new ReviewCommands(review, window).all()),
                List.of(
                        editors.commands(),
                        roomCommands(),
                        List.of(Command.of("Close the tab", Feather.X, "Shortcut+W", tabs::closeSelected))),
                List.of(preview.commands(), editors.playtestCommands()),
                paneCommands());
        session.project().map(Project::paths).subscribe(paths -> Command.announce(this, editors.fileCommands(paths)));
        arrange(window.getWidth());
    }

    /** Shows what a project opens on when no tabs are remembered. */
    void showStart() {
        Project project = session.project().getValue();
        List<Integer> rooms = isOwnGame ? MakingProgress.roomsOf(project) : List.of();
        if (!rooms.isEmpty()) {
            editThings(rooms.get(0));
            if (rooms.size() == 1) {
                play(rooms.get(0));
            }
        } else if (project.folder().isEmpty()
                && project.compile().things().names().isEmpty()) {
            editors.showChecklist();
        }
        requestFocus();
    }

    void reopen(List<Workspace.Tab> remembered, int selected) {
        remembered.forEach(editors::reopen);
        if (selected >= 0 && selected < remembered.size()) {
            editors.reopen(remembered.get(selected));
        }
        requestFocus();
    }

    EditorTabs tabs() {
        return tabs;
    }

    /** The commands that rename, duplicate, renumber or delete one asset each. */
    List<Command> chores() {
        return chores.onEach(explorer::reveal);
    }

    void importScripts(List<Path> files) {
        editors.importScripts(files);
    }

    Menus menus() {
        return menus;
    }

    List<Command> commands() {
        return Stream.of(menus.go(), menus.edit(), List.of(menus.panes()), menus.play())
                .flatMap(List::stream)
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public void play(int room) {
        preview.play(room);
    }

    @Override
    public void requestFocus() {
        applyCss();
        preview.requestFocus();
    }

    @Override
    public void show(String path, int line, int column) {
        if (editors.selectText(path, line, column)) {
            tabs.focusEditor();
        }
    }

    @Override
    public void edit(String path) {
        editors.edit(path);
    }

    @Override
    public void editThings(int room) {
        editors.showThings(room);
    }

    @Override
    public void editLayout(int room) {
        CompiledProject compiled = session.build().getValue().compiled();
        compiled.facts()
                .pictureOf(room)
                .map(number -> compiled.files().get(new ResourceId(ResourceKind.PICTURE, number)))
                .ifPresentOrElse(
                        picture -> editors.showWalls(picture, room),
                        () -> session.report("Room " + room + " draws no picture, so it has no walls."));
    }

    @Override
    public void showWord(String word) {
        dictionary.reveal(word);
        editors.showDictionary();
    }

    @Override
    public void focusGame() {
        preview.requestFocus();
    }

    @Override
    public void close() {
        tabs.close();
        preview.close();
    }

    private void open(Asset asset) {
        Build build = session.build().getValue();
        if (asset instanceof Asset.Item item) {
            ItemDialog.change(
                    session,
                    chores.owner(),
                    item.number(),
                    build.compiled().game().inventory().items().get(item.number()));
        } else if (!(asset instanceof Asset.Bar bar)) {
            edit(asset.path(build.project()));
        } else if (build.controls().bar().equals(Optional.of(bar.name()))) {
            showBars();
        } else if (agreesToPlayWith(bar.name())) {
            session.edit(
                    "choosing the bar " + bar.name(), project -> new BarEdits(project).use(Optional.of(bar.name())));
            showBars();
        }
    }

    private boolean agreesToPlayWith(String bar) {
        ButtonType play = new ButtonType("Play with it", ButtonBar.ButtonData.OK_DONE);
        String question = "The designer edits the bar that the game uses. Play with \"" + bar + "\" from now on?";
        return Alerts.show(chores.owner(), new Alert(Alert.AlertType.CONFIRMATION, question, play, ButtonType.CANCEL))
                .equals(play);
    }

    private void showBars() {
        editors.showBars();
    }

    private List<Command> roomCommands() {
        IntegerProperty room = session.room();
        return List.of(
                Command.of("The preview's room's logic", Feather.CODE, "Shortcut+L", this::showPlayingLogic),
                Command.of(
                        "The preview's room's things", Feather.CROSSHAIR, "Shortcut+T", () -> editThings(room.get())),
                Command.of(
                        "The preview's room's walls and exits",
                        Feather.LOG_OUT,
                        "Shortcut+Shift+X",
                        () -> editLayout(room.get())),
                Command.of(
                        "Convert the preview's room",
                        Feather.MOUSE_POINTER,
                        "Shortcut+Shift+K",
                        () -> editors.convertRoom(room.get())));
    }

    private List<Command> paneCommands() {
        List<Command> always = List.of(
                Command.of("Rooms and files", Feather.IMAGE, "Shortcut+1", explorer::requestFocus),
                Command.of("Editor", Feather.EDIT_3, "Shortcut+2", tabs::focusEditor),
                Command.of("Preview", Feather.PLAY, "Shortcut+3", preview::requestFocus),
                panes.command("Picker", Feather.GRID, "Shortcut+4"),
                Command.of("Problems", Feather.ALERT_TRIANGLE, "Shortcut+5", problems::requestFocus),
                panes.command("Inspector", Feather.EYE, "Shortcut+6"),
                panes.command("Transcript", Feather.MESSAGE_SQUARE, "Shortcut+7"),
                panes.command("Snapshots", Feather.BOOKMARK, "Shortcut+8"));
        return isOwnGame ? Lists.plus(always, panes.command("Steps", Feather.CHECK_CIRCLE, "")) : always;
    }

    private void goToStep(ChecklistStep step) {
        switch (step) {
            case WORDS -> {
                dictionary.review();
                editors.showDictionary();
            }
            case COMMANDS -> problems.showWarnings();
            case BUTTONS -> {
                problems.requestFocus();
                editors.showButtons();
            }
            case CLICKS -> editors.convertGame();
            case SHAPES -> editThings(session.room().get());
            case BAR -> editors.showBars();
            case PLAYTESTS -> editors.showScripts();
            case WON_BY_PICKER -> editors.explore(Way.PICKER);
            case WON_BY_POINTER -> editors.explore(Way.POINTER);
            case EXPORT -> export.run();
        }
    }

    /**
     * Shows a halt's line. A halt can come at any moment, so an editor with the focus is left alone unless the author
     * stepped.
     */
    private void followHalt(Breakpoint.Line line, boolean stepped) {
        if (!Controls.hasKeyboard(tabs)) {
            editors.selectText(line.file(), line.line(), 1);
        } else if (stepped) {
            show(line.file(), line.line(), 1);
        }
    }

    private void showPlayingLogic() {
        session.playable().getValue().compiled().logicFile(session.room().get()).ifPresent(this::show);
    }

    private void arrange(double width) {
        SplitPane centre = new SplitPane(search, problems);
        centre.setOrientation(Orientation.VERTICAL);
        centre.setDividerPositions(EDITORS_SHARE_OF_HEIGHT);
        centre.setMinWidth(LEAST_EDITOR_WIDTH);
        VBox right = new VBox(preview, panes);
        VBox.setVgrow(panes, Priority.ALWAYS);
        right.setMinWidth(PreviewView.widthFor(2));
        setMinHeight(0);
        right.setMinHeight(0);
        explorer.setMinWidth(EXPLORER_WIDTH);
        Stream.of(explorer, problems, right).forEach(pane -> setResizableWithParent(pane, false));
        getItems().addAll(explorer, centre, right);
        setDividerPositions(EXPLORER_WIDTH / width, 1 - PreviewView.widthFor(2) / width);
        Dividers.remember(this, "window");
        Dividers.remember(centre, "problems");
    }
}
