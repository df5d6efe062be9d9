package org.verbsmith.app.workbench;

import static org.verbsmith.app.ui.Controls.bar;
import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.spring;
import static org.verbsmith.app.ui.Controls.styled;

import atlantafx.base.theme.Styles;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.input.DragEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Dividers;
import org.verbsmith.app.ui.Preferences;
import org.verbsmith.app.ui.Theme;
import org.verbsmith.app.ui.WindowSize;
import org.verbsmith.app.workbench.welcome.RecentProjects;
import org.verbsmith.app.workbench.welcome.WelcomeView;
import org.verbsmith.core.play.playtest.Playtests;

/** The window: the commands along the top, the open project, and a status line. */
final class WorkbenchWindow {
    private static final WindowSize SIZE = new WindowSize(1500, 940, 1200, 640);
    private static final PseudoClass DROPPING = PseudoClass.getPseudoClass("dropping");

    private final Stage stage;
    private final WorkbenchViewModel model;
    private final BorderPane root = new BorderPane();
    private final Preferences preferences;
    private final RecentProjects recents;
    private final HBox menus = styled(new HBox(), "menus");
    private final AppCommands commands;
    private @Nullable ProjectView projectView;
    private @Nullable WorkspaceKeeper workspace;

    /** The preferences are written by {@code saver}, and once more as the window closes. */
    WorkbenchWindow(Stage stage, WorkbenchViewModel model, Preferences preferences, Executor saver) {
        this.preferences = preferences;
        recents = new RecentProjects(preferences, saver);
        this.stage = stage;
        this.model = model;
        commands = new AppCommands(stage, root, model, recents, () -> AppMenus.themes(preferences, saver));
    }

    void show() {

        root.setTop(appBar());
        root.setBottom(new StatusLine(model));
        Scene scene = new Scene(root);
        AppMenus.restoreTheme(preferences);
        Theme.apply(scene);
        Dividers.keepIn(preferences, scene);
        // The keys are taken in a filter, because the logic editor would take Undo for itself.
        scene.addEventFilter(KeyEvent.KEY_PRESSED, commands::keyPressed);
        scene.setOnDragOver(this::draggedOver);
        scene.setOnDragExited(event -> root.pseudoClassStateChanged(DROPPING, false));
        scene.setOnDragDropped(this::dropped);
        stage.setScene(scene);

        stage.titleProperty()
                .bind(model.current.title().map(title -> title.isEmpty() ? "Verbsmith" : title + " – Verbsmith"));
        stage.setOnCloseRequest(event -> {
            event.consume();
            model.saver.quit(stage::close);
        });
        Timeline watch = new Timeline(new KeyFrame(Duration.seconds(1), event -> model.current.lookAtDisk()));
        watch.setCycleCount(Animation.INDEFINITE);
        watch.play();
        stage.setOnHidden(event -> {
            watch.stop();
            preferences.save();
            closeProjectView();
        });
        model.current.session().subscribe(this::present);
        model.current.visited().subscribe(entry -> {
            entry.ifPresent(recents::add);
            if (workspace != null) {
                workspace.moveTo(model.current.saved());
            }
        });
        SIZE.show(stage, preferences);
    }

    private void present(Optional<Session> session) {
        closeProjectView();
        ProjectView view = session.map(open -> new ProjectView(open, stage, model.exporter::export))
                .orElse(null);
        projectView = view;
        commands.setProject(view);
        menus.getChildren().setAll(commands.menus());
        if (view == null) {
            Node welcome = new WelcomeView(
                    List.of(commands.openFolder, commands.openZip, commands.newProject),
                    model.opener::openSample,
                    recents,
                    model.opener::open);
            welcome.disableProperty().bind(model.jobs.busy());
            root.setCenter(welcome);
        } else {
            root.setCenter(view);
            view.requestFocus();
            // An editor places its dividers by the size that it is first given.
            root.layout();
            workspace =
                    new WorkspaceKeeper(session.orElseThrow(), view, preferences.beside("workspaces"), model.jobs::say);
            workspace.restore();
        }
    }

    private void closeProjectView() {
        if (workspace != null) {
            workspace.close();
            workspace = null;
        }
        if (projectView != null) {
            projectView.close();
            projectView = null;
        }
    }

    private void draggedOver(DragEvent event) {
        if (event.getDragboard().hasFiles() && model.jobs.idle().getValue()) {
            // Accepts only a copy, since after a move the file manager would delete the original.
            event.acceptTransferModes(TransferMode.COPY);
            root.pseudoClassStateChanged(DROPPING, true);
        }
    }

    private void dropped(DragEvent event) {
        List<Path> files =
                event.getDragboard().getFiles().stream().map(File::toPath).toList();
        event.setDropCompleted(!files.isEmpty());
        if (projectView != null && !files.isEmpty() && files.stream().allMatch(Playtests::isNamed)) {
            projectView.importScripts(files);
        } else if (!files.isEmpty()) {
            // A dialog can't open until the drop is over.
            Platform.runLater(() -> model.opener.openDropped(files));
        }
    }

    private Node appBar() {
        Label title = label(model.current.title(), "pane-title");
        Label modified = label("edited", "badge", "changed");
        modified.visibleProperty().bind(model.current.modified());
        return styled(
                bar(
                        label("Verbsmith", "app-name"),
                        menus,
                        new Separator(Orientation.VERTICAL),
                        commands.undo.iconButton(),
                        commands.redo.iconButton(),
                        spring(),
                        title,
                        modified,
                        spring(),
                        commands.save.button(),
                        styled(commands.export.button(), Styles.ACCENT)),
                "app-bar");
    }
}
