package org.verbsmith.app.workbench;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.verbsmith.app.project.housekeeping.Chore;
import org.verbsmith.app.ui.Command;
import org.verbsmith.app.workbench.palette.CommandPalette;
import org.verbsmith.app.workbench.welcome.HelpDialogs;
import org.verbsmith.app.workbench.welcome.RecentProjects;
import org.verbsmith.core.project.template.Sample;

/** The window's commands, as menus, as keys and in the command palette. */
final class AppCommands {
    final Command newProject;
    final Command openFolder;
    final Command openZip;
    private final Command openKit;
    private final Command openSaves;
    final Command save;
    private final Command saveAs;
    final Command export;
    final Command undo;
    final Command redo;
    private final Command palette =
            Command.of("Find a command, room or file…", Feather.COMMAND, "Shortcut+P", () -> openPalette(""));
    private final Command shortcuts =
            Command.of("Keyboard shortcuts", Feather.HELP_CIRCLE, "Shortcut+Shift+H", this::showShortcuts);
    private final Command about;
    private final Stage stage;
    private final Pane root;
    private final WorkbenchViewModel model;
    private final RecentProjects recents;
    private final Supplier<MenuButton> themes;
    private @Nullable ProjectView view;

    AppCommands(Stage stage, Pane root, WorkbenchViewModel model, RecentProjects recents, Supplier<MenuButton> themes) {
        this.stage = stage;
        this.root = root;
        this.model = model;
        this.recents = recents;
        this.themes = themes;
        about = Command.of("About Verbsmith", Feather.INFO, () -> HelpDialogs.showAbout(stage));
        newProject = Command.of("New project…", Feather.FILE_PLUS, "Shortcut+Shift+N", model.opener::newProject)
                .when(model.jobs.idle());
        openFolder = Command.of("Open a folder…", Feather.FOLDER, "Shortcut+O", model.opener::openFolder)
                .when(model.jobs.idle());
        openZip = Command.of("Open a zipped game…", Feather.ARCHIVE, "Shortcut+Shift+O", model.opener::openZip)
                .when(model.jobs.idle());
        openKit = Command.of("Open a game with a kit…", Feather.PACKAGE, model.opener::openKit)
                .when(model.jobs.idle());
        openSaves = Command.of("Open a cartridge's saves (.sav)…", Feather.HARD_DRIVE, model.opener::openSaves)
                .when(model.current.canWrite());
        save = Command.of("Save", Feather.SAVE, "Shortcut+S", model.saver::save).when(model.current.canWrite());
        saveAs = Command.of("Save to a new folder…", Feather.COPY, "Shortcut+Shift+S", model.saver::saveAs)
                .when(model.current.canWrite());
        export = Command.of("Export…", Feather.UPLOAD, "Shortcut+E", model.exporter::export)
                .when(model.current.canWrite());
        undo = Command.of("Undo", Feather.CORNER_UP_LEFT, "Shortcut+Z", model.current::undo)
                .when(model.current.canUndo());
        redo = Command.of("Redo", Feather.CORNER_UP_RIGHT, "Shortcut+Shift+Z", model.current::redo)
                .when(model.current.canRedo());
    }

    /** Adds the commands of an open project; null removes them. */
    void setProject(@Nullable ProjectView open) {
        view = open;
    }

    List<MenuButton> menus() {
        List<MenuItem> file = new ArrayList<>(AppMenus.items(List.of(
                List.of(newProject, openFolder, openZip, openKit), List.of(save, saveAs, export), List.of(openSaves))));
        file.addAll(
                3,
                List.of(
                        AppMenus.submenu(
                                "Open a recent one",
                                Feather.CLOCK,
                                recents.entries()
                                        .map(entries -> entries.stream()
                                                .map(this::opening)
                                                .toList())),
                        AppMenus.submenu("Open a sample", Feather.SUNSET, new SimpleObjectProperty<>(samples()))));
        MenuButton look = themes.get();
        MenuButton help = AppMenus.menu("Help", AppMenus.items(List.of(List.of(shortcuts, about))));
        if (view == null) {
            return List.of(AppMenus.menu("File", file), look, help);
        }
        ProjectView.Menus project = view.menus();
        look.getItems().add(new SeparatorMenuItem());
        look.getItems().addAll(AppMenus.items(List.of(List.of(palette), project.panes())));
        return List.of(
                AppMenus.menu("File", file),
                AppMenus.menu(
                        "Edit",
                        AppMenus.items(Stream.concat(Stream.of(List.of(undo, redo), chores()), project.edit().stream())
                                .toList())),
                look,
                AppMenus.menu("Go", AppMenus.items(project.go())),
                AppMenus.menu("Play", AppMenus.items(project.play())),
                help);
    }

    void keyPressed(KeyEvent event) {
        List<Command> commands =
                new ArrayList<>(List.of(newProject, openFolder, openZip, save, saveAs, export, shortcuts));
        if (!(event.getTarget() instanceof TextInputControl)) {
            commands.addAll(List.of(undo, redo.orKey("Shortcut+Y")));
        }
        if (view != null) {
            commands.add(palette.orKey("Shortcut+Shift+P"));
            commands.addAll(view.commands());
        }
        Command.dispatch(event, commands);
    }

    private Command opening(RecentProjects.Entry entry) {
        return Command.of(entry.title() + " – " + entry.path(), Feather.FOLDER, () -> model.opener.open(entry.path()))
                .when(model.jobs.idle());
    }

    private List<Command> samples() {
        return Stream.of(Sample.values())
                .map(sample -> Command.of(
                                "The sample " + sample.title(), Feather.SUNSET, () -> model.opener.openSample(sample))
                        .when(model.jobs.idle()))
                .toList();
    }

    private List<Command> allCommands() {
        return Stream.of(
                        List.of(newProject, openFolder, openZip, openKit, openSaves, save, saveAs, export, undo, redo),
                        view == null ? List.<Command>of() : view.commands(),
                        samples(),
                        List.of(shortcuts, about))
                .flatMap(List::stream)
                .toList();
    }

    private void showShortcuts() {
        HelpDialogs.showShortcuts(
                stage, Stream.concat(Stream.of(palette), allCommands().stream()).toList());
    }

    /** Each of these asks, in the palette, which room, resource, item, conversation or bar is meant. */
    private List<Command> chores() {
        return Stream.of(Chore.values())
                .map(chore -> Command.of(chore.verb() + "…", chore.icon(), () -> openPalette(chore.verb() + " ")))
                .toList();
    }

    private void openPalette(String query) {
        if (view != null) {
            CommandPalette.open(
                    root,
                    query,
                    allCommands(),
                    view.chores(),
                    model.current.session().getValue().orElseThrow(),
                    view);
        }
    }
}
