package org.verbsmith.app.play.playtest;

import static org.verbsmith.app.ui.Controls.bar;
import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.spring;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import org.kordamp.ikonli.feather.Feather;
import org.verbsmith.app.play.notes.NotesView;
import org.verbsmith.app.session.Navigator;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Command;
import org.verbsmith.app.ui.Editor;
import org.verbsmith.app.ui.EditorContext;
import org.verbsmith.app.ui.FileDialogs;
import org.verbsmith.app.ui.PagedPane;

/** The tab for notes, scripts and coverage, with the button for Playtest mode. */
public final class PlaytestsView extends BorderPane implements Editor {
    private final Session session;
    private final NotesView notes;
    private final Command showNotes;
    private final Command mode = Command.of("Playtest mode", Feather.MAXIMIZE, "Shortcut+Shift+M", this::enterMode);
    private final Command runAll;
    private final Command showScripts;
    private final Command importScripts;
    private final PlaytestsViewModel model;
    private final Stage playtest = new Stage();

    public PlaytestsView(EditorContext context) {
        Navigator navigator = context.navigator();
        session = context.session();
        model = new PlaytestsViewModel(session);
        importScripts = Command.of(
                "Import a script…",
                Feather.DOWNLOAD,
                () -> model.importScripts(new FileDialogs(context.window())
                        .existingFiles(
                                "Import a reviewer's scripts",
                                new FileChooser.ExtensionFilter("Scripts", "*.play", "*.PLAY"))));
        notes = new NotesView(session, context.window(), navigator::focusGame, Optional.of(navigator::showWord));
        runAll = Command.of("Run the scripts", Feather.PLAY, model::runAll).when(model.idle());

        PagedPane.Page scripts =
                new PagedPane.Page("Scripts", new ScriptsView(model, navigator, importScripts), runAll.button());
        PagedPane.Page coverage = new PagedPane.Page("Coverage", new CoverageView(model, navigator), runAll.button());
        PagedPane pages = new PagedPane(List.of(notes.page(), scripts, coverage));
        showNotes = pages.command("Notes", Feather.EDIT, "");
        showScripts = pages.command("Scripts", Feather.PLAY, "");
        Label summary = label(model.summary(), "muted");
        getStyleClass().add("playtests");
        setTop(bar(mode.button(), spring(), summary));
        setCenter(pages);
    }

    @Override
    public String title() {
        return "Playtests";
    }

    /** The commands for the Play menu. {@code show} brings this tab into view. */
    public List<Command> commands(Runnable show) {
        return List.of(
                mode,
                after(notes.addCommand(), show, showNotes),
                after(runAll, show, showScripts),
                after(importScripts, show, showScripts));
    }

    public void showScripts() {
        showScripts.action().run();
    }

    public void importScripts(List<Path> files) {
        model.importScripts(files);
    }

    @Override
    public void close() {
        playtest.close();
        notes.close();
    }

    private void enterMode() {
        session.game().paused().set(true);
        if (playtest.isShowing()) {
            playtest.toFront();
        } else {
            PlayWindow.show(playtest, session.playable().getValue(), session.background());
        }
    }

    private static Command after(Command command, Runnable showTab, Command showPage) {
        return new Command(command.name(), command.icon(), command.keys(), command.enabled(), () -> {
            showTab.run();
            showPage.action().run();
            command.action().run();
        });
    }
}
