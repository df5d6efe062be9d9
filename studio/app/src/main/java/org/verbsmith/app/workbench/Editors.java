package org.verbsmith.app.workbench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.verbsmith.app.art.picture.PictureEditor;
import org.verbsmith.app.art.sound.SoundEditor;
import org.verbsmith.app.art.view.ViewEditor;
import org.verbsmith.app.controls.ButtonsView;
import org.verbsmith.app.controls.ChoiceScreensView;
import org.verbsmith.app.controls.iconbar.BarsView;
import org.verbsmith.app.conversation.ConversationEditor;
import org.verbsmith.app.convert.ConversionView;
import org.verbsmith.app.dictionary.DictionaryView;
import org.verbsmith.app.dictionary.DictionaryViewModel;
import org.verbsmith.app.logic.LogicEditor;
import org.verbsmith.app.logic.search.SearchViewModel;
import org.verbsmith.app.play.explore.ExploreView;
import org.verbsmith.app.play.playtest.PlaytestsView;
import org.verbsmith.app.project.checklist.ChecklistStep;
import org.verbsmith.app.project.checklist.ChecklistView;
import org.verbsmith.app.project.map.MapView;
import org.verbsmith.app.project.settings.SettingsView;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.session.TextFiles;
import org.verbsmith.app.things.GameReview;
import org.verbsmith.app.things.RoomEditor;
import org.verbsmith.app.ui.Command;
import org.verbsmith.app.ui.Editor;
import org.verbsmith.app.ui.EditorContext;
import org.verbsmith.core.play.debug.Workspace;
import org.verbsmith.core.play.explore.Way;

/** Registers every editor, and opens each by what it edits. A new editor is one line in the constructor. */
final class Editors {
    private final EditorTabs tabs;
    private final List<Command> commands = new ArrayList<>();
    private final List<FileEditorKind<?>> fileEditors = new ArrayList<>();
    private final FileEditorKind<LogicEditor> text;
    private final ChecklistView checklist;
    private final DictionaryView dictionary;
    private final Supplier<ButtonsView> buttons;
    private final Supplier<ConversionView> conversion;
    private final Supplier<BarsView> bars;
    private final PlaytestsView playtests;
    private final Supplier<ExploreView> explore;
    private final Session session;
    private final IntConsumer things;
    private final FileEditorKind<PictureEditor> pictures;

    /** The Go menu lists the editors in the order of registration. */
    Editors(
            Session session,
            EditorTabs tabs,
            DictionaryViewModel words,
            SearchViewModel search,
            GameReview review,
            Consumer<ChecklistStep> goToStep) {
        this.session = session;
        this.tabs = tabs;
        checklist = pinned(Feather.LIST, "Shortcut+0", context -> new ChecklistView(context, goToStep));
        dictionary = pinned(Feather.BOOK_OPEN, "Shortcut+D", context -> new DictionaryView(context, words));
        buttons = tool("Buttons", Feather.SLIDERS, "Shortcut+B", ButtonsView::new);
        tool("Choice screens", Feather.CROP, "Shortcut+Shift+B", ChoiceScreensView::new);
        conversion = tool("Convert", Feather.REPEAT, "Shortcut+K", ConversionView::new);
        bars = tool("Icon bar", Feather.MOUSE_POINTER, "Shortcut+I", BarsView::new);
        playtests = tool("Playtests", Feather.CHECK_SQUARE, "Shortcut+9", PlaytestsView::new)
                .get();
        explore = tool("Explore", Feather.COMPASS, "Shortcut+Shift+E", ExploreView::new);
        page("Map of the rooms", Feather.MAP, "Shortcut+M", MapView::new);
        page("Project settings", Feather.SETTINGS, "Shortcut+Comma", SettingsView::new);
        things = forRooms(Feather.IMAGE, (context, room) -> new RoomEditor(context, room, review, this::moveReviewTo));
        pictures = forFiles("Picture", Feather.EDIT_2, PictureEditor::accepts, PictureEditor::new);
        forFiles("View", Feather.FILM, ViewEditor::accepts, ViewEditor::new);
        forFiles("Sound", Feather.MUSIC, SoundEditor::accepts, SoundEditor::new);
        forFiles("Conversation", Feather.MESSAGE_CIRCLE, ConversationEditor::accepts, ConversationEditor::new);
        text = new FileEditorKind<>(
                "Text", null, TextFiles::isText, (context, path) -> new LogicEditor(context, path, search));
    }

    /** The commands that open the pinned editors, the tools and the pages. */
    List<Command> commands() {
        return commands;
    }

    /** A command for each file that has an editor besides the text editor. */
    List<Command> fileCommands(Collection<String> paths) {
        return fileEditors.stream()
                .flatMap(kind -> paths.stream()
                        .filter(kind.accepts())
                        .map(path -> Command.of(
                                kind.name() + " " + path.replaceAll("^.*/|\\.\\w+$", ""),
                                Objects.requireNonNull(kind.icon()),
                                () -> edit(path))))
                .toList();
    }

    List<Command> playtestCommands() {
        return playtests.commands(() -> tabs.show(playtests));
    }

    /** Opens a file in the first editor that accepts it, or else as text. */
    void edit(String path) {
        FileEditorKind<?> kind = fileEditors.stream()
                .filter(each -> each.accepts().test(path))
                .findFirst()
                .orElse(text);
        tabs.select(kind, path).ifPresent(editor -> tabs.focusEditor());
    }

    /** Opens a tab that was open before. Does nothing if its editor, room or file is no longer there. */
    void reopen(Workspace.Tab tab) {
        switch (tab.editor()) {
            case EditorTabs.TOOL ->
                commands.stream()
                        .filter(command -> command.name().equals(tab.subject()))
                        .forEach(command -> command.action().run());
            case EditorTabs.ROOM ->
                session.build().getValue().words().rooms().stream()
                        .filter(room -> room.toString().equals(tab.subject()))
                        .forEach(this::showThings);
            default ->
                Stream.concat(fileEditors.stream(), Stream.of(text))
                        .filter(kind -> kind.name().equals(tab.editor()))
                        .forEach(kind -> tabs.select(kind, tab.subject()));
        }
    }

    /** Selects a file's text without taking the focus. False for a file that is missing, or is not text. */
    boolean selectText(String path, int line, int column) {
        Optional<Editor> editor = tabs.select(text, path);
        editor.map(LogicEditor.class::cast).ifPresent(logic -> logic.reveal(line, column));
        return editor.isPresent();
    }

    String selectedPhrase() {
        return tabs.selected() instanceof LogicEditor logic ? logic.selectedPhrase() : "";
    }

    void showThings(int room) {
        things.accept(room);
    }

    void showWalls(String picture, int room) {
        tabs.select(pictures, picture).map(PictureEditor.class::cast).ifPresent(editor -> editor.showWallsOf(room));
        tabs.focusEditor();
    }

    void showChecklist() {
        tabs.show(checklist);
    }

    void showDictionary() {
        tabs.show(dictionary);
    }

    void showButtons() {
        tabs.show(buttons.get());
    }

    void showBars() {
        tabs.show(bars.get());
    }

    void convertGame() {
        conversion.get().showGame();
        tabs.show(conversion.get());
    }

    void convertRoom(int room) {
        conversion.get().showRoom(room);
        tabs.show(conversion.get());
    }

    void showGoal(Way way) {
        explore(way);
        explore.get().focusGoal();
    }

    void explore(Way way) {
        explore.get().choose(way);
        tabs.show(explore.get());
    }

    void showScripts() {
        tabs.show(playtests);
        playtests.showScripts();
    }

    void importScripts(List<Path> files) {
        showScripts();
        playtests.importScripts(files);
    }

    private void moveReviewTo(int room) {
        tabs.replaceSelected(() -> showThings(room));
    }

    /** Registers an editor whose tab is always open. */
    private <E extends Node & Editor> E pinned(Ikon icon, String key, Function<EditorContext, E> create) {
        E editor = tabs.keep(icon, create);
        commands.add(Command.of(editor.title(), icon, key, () -> tabs.show(editor)));
        tabs.pin(editor);
        return editor;
    }

    /**
     * Registers an editor that is made when first asked for, and keeps its state while closed. Only one tool has a tab
     * at a time. The name must be the editor's title, by which its tab is remembered.
     */
    private <E extends Node & Editor> Supplier<E> tool(
            String name, Ikon icon, String key, Function<EditorContext, E> create) {
        Map<String, E> made = new HashMap<>();
        Supplier<E> editor = () -> made.computeIfAbsent(name, first -> tabs.keep(icon, create));
        commands.add(Command.of(name, icon, key, () -> tabs.show(editor.get())));
        return editor;
    }

    /** Registers an editor that is made anew each time its tab opens. */
    private <E extends Node & Editor> void page(String name, Ikon icon, String key, Function<EditorContext, E> create) {
        commands.add(Command.of(name, icon, key, () -> tabs.open(name, icon, create)));
    }

    /** Registers an editor that has a tab for each room. The result opens a room's tab. */
    private <E extends Node & Editor> IntConsumer forRooms(Ikon icon, BiFunction<EditorContext, Integer, E> create) {
        return room -> tabs.openRoom(room, icon, create);
    }

    /** Registers an editor that has a tab for each file it accepts. The palette and {@link #edit} open these tabs. */
    private <E extends Node & Editor> FileEditorKind<E> forFiles(
            String name, Ikon icon, Predicate<String> accepts, BiFunction<EditorContext, String, E> create) {
        FileEditorKind<E> kind = new FileEditorKind<>(name, icon, accepts, create);
        fileEditors.add(kind);
        return kind;
    }
}
