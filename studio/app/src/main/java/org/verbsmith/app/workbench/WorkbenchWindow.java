package org.verbsmith.app.workbench;

import static org.verbsmith.app.ui.Controls.bar;
import static org.verbsmith.app.ui.Controls.collapsing;
import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.spring;
import static org.verbsmith.app.ui.Controls.styled;

import atlantafx.base.theme.Styles;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.control.Separator;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.DragEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.verbsmith.app.palette.Palette;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Command;
import org.verbsmith.app.ui.Theme;
import org.verbsmith.app.ui.WindowSize;

/** The window: the commands along the top, the open project, and a status line. */
final class WorkbenchWindow {
    private static final WindowSize SIZE = new WindowSize(1500, 940, 1200, 680);

    private final Stage stage;
    private final WorkbenchViewModel model;
    private final BorderPane root = new BorderPane();
    private final MenuButton goMenu = styled(new MenuButton("Go", new FontIcon(Feather.COMPASS)), Styles.FLAT);
    private final Command newProject;
    private final Command openFolder;
    private final Command openZip;
    private final Command openSample;
    private final Command openSaves;
    private final Command save;
    private final Command saveAs;
    private final Command export;
    private final Command undo;
    private final Command redo;
    private final Command palette =
            Command.of("Find a command, room or file…", Feather.COMMAND, "Shortcut+P", this::openPalette);
    private @Nullable ProjectView projectView;

    WorkbenchWindow(Stage stage, WorkbenchViewModel model) {
        this.stage = stage;
        this.model = model;
        newProject = Command.of("New project…", Feather.FILE_PLUS, "Shortcut+Shift+N", model::newProject)
                .when(model.idle());
        openFolder = Command.of("Open a folder…", Feather.FOLDER, "Shortcut+O", model::openFolder)
                .when(model.idle());
        openZip = Command.of("Open a zipped game…", Feather.ARCHIVE, "Shortcut+Shift+O", model::openZip)
                .when(model.idle());
        openSample = Command.of("Open the sample", Feather.SUNSET, "", model::openSample)
                .when(model.idle());
        openSaves = Command.of("Open a cartridge's saves (.sav)…", Feather.HARD_DRIVE, "", model::openSaves)
                .when(model.canWrite());
        save = Command.of("Save", Feather.SAVE, "Shortcut+S", model::save).when(model.canWrite());
        saveAs = Command.of("Save to a new folder…", Feather.COPY, "Shortcut+Shift+S", model::saveAs)
                .when(model.canWrite());
        export = Command.of("Export…", Feather.UPLOAD, "Shortcut+E", model::export)
                .when(model.canWrite());
        undo = Command.of("Undo", Feather.CORNER_UP_LEFT, "Shortcut+Z", model::undo)
                .when(model.canUndo());
        redo = Command.of("Redo", Feather.CORNER_UP_RIGHT, "Shortcut+Shift+Z", model::redo)
                .when(model.canRedo());
    }

    void show() {

        root.setTop(appBar());
        root.setBottom(statusBar());
        Scene scene = new Scene(root);
        Theme.apply(scene);
        // A filter, because the logic editor would take Undo for itself.
        scene.addEventFilter(KeyEvent.KEY_PRESSED, this::keyPressed);
        scene.setOnDragOver(this::draggedOver);
        scene.setOnDragDropped(this::dropped);
        stage.setScene(scene);

        stage.titleProperty().bind(model.title().map(title -> title.isEmpty() ? "Verbsmith" : title + " – Verbsmith"));
        stage.setOnCloseRequest(event -> {
            event.consume();
            model.quit(stage::close);
        });
        Timeline watch = new Timeline(new KeyFrame(Duration.seconds(1), event -> model.lookAtDisk()));
        watch.setCycleCount(Animation.INDEFINITE);
        watch.play();
        stage.setOnHidden(event -> {
            watch.stop();
            closeProjectView();
        });
        model.session().subscribe(this::present);
        SIZE.show(stage);
    }

    private void present(Optional<Session> session) {
        closeProjectView();
        ProjectView view = session.map(open -> new ProjectView(open, stage)).orElse(null);
        projectView = view;
        goMenu.setDisable(view == null);
        if (view == null) {
            root.setCenter(new StartView(newProject, openFolder, openZip, openSample));
        } else {
            goMenu.getItems()
                    .setAll(Stream.concat(Stream.of(palette), view.commands().stream())
                            .map(Command::menuItem)
                            .toList());
            root.setCenter(view);
            view.requestFocus();
        }
    }

    private void closeProjectView() {
        if (projectView != null) {
            projectView.close();
            projectView = null;
        }
    }

    private void openPalette() {
        ProjectView view = projectView;
        if (view != null) {
            List<Command> commands = new ArrayList<>(view.commands());
            commands.addAll(
                    List.of(newProject, openFolder, openZip, openSample, openSaves, save, saveAs, export, undo, redo));
            Palette.open(root, commands, model.session().getValue().orElseThrow(), view);
        }
    }

    private void keyPressed(KeyEvent event) {
        List<Command> commands = new ArrayList<>(List.of(newProject, openFolder, openZip, save, saveAs, export));
        if (!(event.getTarget() instanceof TextInputControl)) {
            commands.addAll(List.of(undo, redo, redo.withKey("Shortcut+Y")));
        }
        if (projectView != null) {
            commands.addAll(List.of(palette, palette.withKey("Shortcut+Shift+P")));
            commands.addAll(projectView.commands());
        }
        Command.dispatch(event, commands);
    }

    private void draggedOver(DragEvent event) {
        if (event.getDragboard().hasFiles() && model.idle().getValue()) {
            // Only as a copy: after a move, the file's manager would delete it.
            event.acceptTransferModes(TransferMode.COPY);
        }
    }

    private void dropped(DragEvent event) {
        Optional<Path> file =
                event.getDragboard().getFiles().stream().findFirst().map(File::toPath);
        event.setDropCompleted(file.isPresent());
        // A dialog can't open until the drop is over.
        file.ifPresent(path -> Platform.runLater(() -> model.openDropped(path)));
    }

    private Node appBar() {
        MenuButton file = styled(new MenuButton("File", new FontIcon(Feather.FOLDER)), Styles.FLAT);
        Stream.of(newProject, openFolder, openZip, openSample, openSaves, save, saveAs, export)
                .map(Command::menuItem)
                .forEach(file.getItems()::add);
        Label title = label("", "pane-title");
        title.textProperty().bind(model.title());
        Label modified = label("edited", "badge", "changed");
        modified.visibleProperty().bind(model.modified());
        return styled(
                bar(
                        label("Verbsmith", "app-name"),
                        file,
                        goMenu,
                        new Separator(Orientation.VERTICAL),
                        undo.iconButton(),
                        redo.iconButton(),
                        spring(),
                        title,
                        modified,
                        spring(),
                        save.button(),
                        styled(export.button(), Styles.ACCENT)),
                "app-bar");
    }

    private Node statusBar() {
        ProgressIndicator progress = collapsing(new ProgressIndicator());
        progress.visibleProperty().bind(model.busy());
        Label status = label("", "muted");
        status.textProperty().bind(model.status());
        return styled(new HBox(progress, status), "status-bar");
    }
}
