package org.verbsmith.app.workbench;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.Tooltip;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.verbsmith.app.session.Navigator;
import org.verbsmith.app.session.Renames;
import org.verbsmith.app.session.RoomTitles;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.app.ui.Editor;
import org.verbsmith.app.ui.EditorContext;
import org.verbsmith.core.play.debug.Workspace;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.build.Build;

/** The tabs in the centre of the window. Each holds an {@link Editor}; {@link Editors} says which editors there are. */
final class EditorTabs extends TabPane implements AutoCloseable {
    /** Holds {@code inView}, because JavaFX would let an unreferenced binding be collected. */
    private record Entry(Tab tab, Editor editor, ObservableValue<Boolean> inView) {}

    private record FileKey(FileEditorKind<?> kind, String path) {}

    /** {@code create} makes the editor of a room. */
    private record RoomKey<E extends Node & Editor>(
            Ikon icon, BiFunction<EditorContext, Integer, E> create, int room) {}

    /** What {@link #addresses} calls the editors that have no file. */
    static final String TOOL = "Tool";

    static final String ROOM = "Room";

    private final Session session;
    private final Window window;
    private final Navigator navigator;

    /** The editors, by what each was opened for. An editor that is kept while closed is its own key. */
    private final Map<Object, Entry> entries = new LinkedHashMap<>();

    EditorTabs(Session session, Window window, Navigator navigator) {
        this.session = session;
        this.window = window;
        this.navigator = navigator;
        getStyleClass().add("editors");
        setTabClosingPolicy(TabClosingPolicy.ALL_TABS);
        session.onCommitInput(() ->
                List.copyOf(entries.values()).forEach(entry -> entry.editor().commitInput()));
        session.project().subscribe(this::followFiles);
        session.build().subscribe(this::followRooms);
        session.build()
                .subscribe((before, after) -> List.copyOf(entries.values()).stream()
                        .filter(entry -> entry.editor().isObsolete(before, after))
                        .forEach(entry -> close(entry.tab())));
    }

    /**
     * Makes an editor that lasts as long as the project. The editor gets its tab from {@link #show} or {@link #pin}.
     */
    @SuppressWarnings("unchecked") // The entry holds the very editor that create made.
    <E extends Node & Editor> E keep(Ikon icon, Function<EditorContext, E> create) {
        Entry entry = newEntry(icon, create);
        entries.put(entry.editor(), entry);
        return (E) entry.editor();
    }

    /** Gives a kept editor a tab that can't be closed. */
    void pin(Editor kept) {
        Tab tab = tabOf(kept);
        tab.setClosable(false);
        getTabs().add(tab);
        getSelectionModel().select(tab);
    }

    /**
     * Goes to a kept editor. If its tab is closed, the tab opens after the pinned ones, in place of the last one shown
     * there.
     */
    void show(Editor kept) {
        Tab tab = tabOf(kept);
        if (!getTabs().contains(tab)) {
            List<Tab> replaced = getTabs().stream()
                    .filter(other -> other.isClosable() && isKept(other))
                    .toList();
            getTabs().add(getTabs().filtered(other -> !other.isClosable()).size(), tab);
            getSelectionModel().select(tab);
            replaced.forEach(this::close);
        }
        select(tab);
        focusEditor();
    }

    /** Goes to the tab that was opened for a key, making its editor first if there is none. */
    <E extends Node & Editor> void open(Object key, Ikon icon, Function<EditorContext, E> create) {
        select(
                entries.containsKey(key)
                        ? tabOf(key)
                        : insert(key, newEntry(icon, create), getTabs().size()));
        focusEditor();
    }

    /** Goes to a room's tab, which follows the room when that is renamed or renumbered. */
    <E extends Node & Editor> void openRoom(int room, Ikon icon, BiFunction<EditorContext, Integer, E> create) {
        open(new RoomKey<>(icon, create, room), icon, context -> create.apply(context, room));
    }

    /** What each tab has open, from left to right. */
    List<Workspace.Tab> addresses() {
        return getTabs().stream()
                .flatMap(tab -> entries.entrySet().stream()
                        .filter(entry -> entry.getValue().tab().equals(tab)))
                .map(entry -> address(entry.getKey()))
                .toList();
    }

    /** Runs when a tab opens, closes or comes to the front. */
    void onChange(Runnable action) {
        getTabs().subscribe(action);
        getSelectionModel().selectedItemProperty().subscribe(action);
    }

    /**
     * Selects a file's tab without taking the focus. Empty if the project lacks the file, or the editor doesn't accept
     * it.
     */
    Optional<Editor> select(FileEditorKind<?> kind, String path) {
        if (!kind.accepts().test(path) || !session.project().getValue().paths().contains(path)) {
            return Optional.empty();
        }
        FileKey key = new FileKey(kind, path);
        select(
                entries.containsKey(key)
                        ? tabOf(key)
                        : insertFile(kind, path, getTabs().size()));
        return Optional.of(selected());
    }

    Editor selected() {
        return (Editor) getSelectionModel().getSelectedItem().getContent();
    }

    void focusEditor() {
        getSelectionModel().getSelectedItem().getContent().requestFocus();
    }

    /** Closes the selected tab, once another has been opened in its place. */
    void replaceSelected(Runnable open) {
        Tab old = getSelectionModel().getSelectedItem();
        open.run();
        if (!old.isSelected()) {
            close(old);
            focusEditor();
        }
    }

    void closeSelected() {
        Tab tab = getSelectionModel().getSelectedItem();
        if (tab.isClosable()) {
            close(tab);
            focusEditor();
        }
    }

    @Override
    public void close() {
        session.commitInput();
        entries.values().forEach(entry -> entry.editor().close());
        entries.clear();
    }

    /** A tab closes when its file goes, since typing in it would make a new file of that text alone. */
    private void followFiles(Project before, Project after) {
        new LinkedHashMap<>(entries)
                .forEach((key, entry) -> entry.editor()
                        .file()
                        .filter(path -> !after.paths().contains(path))
                        .ifPresent(path -> {
                            if (key instanceof FileKey file) {
                                Renames.newPath(path, before, after)
                                        .filter(file.kind().accepts())
                                        .ifPresent(newPath -> reopen(entry, file.kind(), newPath));
                            }
                            close(entry.tab());
                        }));
    }

    private static Workspace.Tab address(Object key) {
        if (key instanceof FileKey file) {
            return new Workspace.Tab(file.kind().name(), file.path());
        } else if (key instanceof RoomKey<?> room) {
            return new Workspace.Tab(ROOM, Integer.toString(room.room()));
        }
        return new Workspace.Tab(TOOL, key instanceof Editor kept ? kept.title() : key.toString());
    }

    private void followRooms(Build before, Build after) {
        new LinkedHashMap<>(entries).forEach((key, entry) -> {
            if (key instanceof RoomKey<?> old) {
                Renames.roomAfter(old.room(), before, after).ifPresent(room -> {
                    if (room != old.room()) {
                        reopenRoom(entry, old, room);
                    } else if (!before.compiled()
                            .logicFile(room)
                            .equals(after.compiled().logicFile(room))) {
                        entry.tab().setText(RoomTitles.title(after, room));
                    }
                });
            }
        });
    }

    private <E extends Node & Editor> void reopenRoom(Entry old, RoomKey<E> key, int room) {
        Entry entry = newEntry(key.icon(), context -> key.create().apply(context, room));
        Tab tab = insert(
                new RoomKey<>(key.icon(), key.create(), room), entry, getTabs().indexOf(old.tab()) + 1);
        if (old.tab().isSelected()) {
            select(tab);
        }
        close(old.tab());
    }

    private void reopen(Entry old, FileEditorKind<?> kind, String path) {
        boolean hadFocus = Controls.hasKeyboard(old.tab().getContent());
        Tab tab = insertFile(kind, path, getTabs().indexOf(old.tab()) + 1);
        if (old.tab().isSelected()) {
            select(tab);
            selected().continueFrom(old.editor());
        }
        if (hadFocus) {
            focusEditor();
        }
    }

    private <E extends Node & Editor> Tab insertFile(FileEditorKind<E> kind, String path, int index) {
        Entry entry = newEntry(kind.icon(), context -> kind.create().apply(context, path));
        entry.tab().setTooltip(kind.icon() == null ? new Tooltip(path) : null);
        return insert(new FileKey(kind, path), entry, index);
    }

    private Tab insert(Object key, Entry entry, int index) {
        entries.put(key, entry);
        getTabs().add(index, entry.tab());
        return entry.tab();
    }

    private <E extends Node & Editor> Entry newEntry(@Nullable Ikon icon, Function<EditorContext, E> create) {
        Tab tab = new Tab();
        // The pane selects its first tab while it is being built, which must not start that editor's work.
        ObservableValue<Boolean> inView =
                tab.selectedProperty().and(sceneProperty().isNotNull());
        E editor = create.apply(new EditorContext(session, window, navigator, inView));
        tab.setText(editor.title());
        tab.setContent(editor);
        tab.setGraphic(icon == null ? null : new FontIcon(icon));
        tab.setOnClosed(event -> discard(tab));
        return new Entry(tab, editor, inView);
    }

    private void select(Tab tab) {
        getSelectionModel().select(tab);
        // A new tab's content can scroll or take the focus only once the pane has laid it out.
        applyCss();
        layout();
    }

    private Tab tabOf(Object key) {
        return Objects.requireNonNull(entries.get(key)).tab();
    }

    private boolean isKept(Tab tab) {
        return entries.containsKey(tab.getContent());
    }

    private void close(Tab tab) {
        if (Controls.hasKeyboard(tab.getContent())) {
            // Otherwise the focus would move to some other editor, with the keys that were meant for this one.
            requestFocus();
        }
        getTabs().remove(tab);
        discard(tab);
    }

    private void discard(Tab tab) {
        session.commitInput();
        if (!isKept(tab) && tab.getContent() instanceof Editor editor) {
            entries.values().removeIf(entry -> entry.tab().equals(tab));
            editor.close();
            tab.setContent(null);
        }
    }
}
