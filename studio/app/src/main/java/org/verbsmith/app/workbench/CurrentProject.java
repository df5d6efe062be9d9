package org.verbsmith.app.workbench;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.verbsmith.app.session.Background;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.workbench.welcome.RecentProjects;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.Unsaved;
import org.verbsmith.core.project.build.Build;

/** The open project, if there is one, and how it differs from what was last saved. */
final class CurrentProject {
    private final Background background;
    private final Prompts prompts;
    private final FileJobs jobs;
    private final DiskWatch disk;
    private final CrashRecovery recovery;
    private final ObjectProperty<Optional<Session>> session = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<RecentProjects.Entry>> visited = new SimpleObjectProperty<>(Optional.empty());
    private final BooleanProperty modified = new SimpleBooleanProperty();
    private final StringProperty title = new SimpleStringProperty("");
    private @Nullable Project saved;

    CurrentProject(Background background, Prompts prompts, FileJobs jobs, CrashRecovery recovery) {
        this.background = background;
        this.prompts = prompts;
        this.jobs = jobs;
        this.recovery = recovery;
        disk = new DiskWatch(background.afterFrame(), prompts, jobs::say);
    }

    ObservableValue<Optional<Session>> session() {
        return session;
    }

    /** What was last opened from a path, or saved to one. */
    ObservableValue<Optional<RecentProjects.Entry>> visited() {
        return visited;
    }

    ObservableValue<Boolean> modified() {
        return modified;
    }

    /** The game's title; empty while nothing is open. */
    ObservableValue<String> title() {
        return title;
    }

    ObservableValue<Boolean> canWrite() {
        return session.isNotEqualTo(Optional.empty()).and(Bindings.not(jobs.busy()));
    }

    ObservableValue<Boolean> canUndo() {
        return ofProject(open -> open.undoName().isPresent());
    }

    ObservableValue<Boolean> canRedo() {
        return ofProject(open -> open.redoName().isPresent());
    }

    /** The project as it was last opened or saved. */
    Project saved() {
        return Objects.requireNonNull(saved);
    }

    void markSaved(Project onDisk) {
        saved = onDisk;
        compareWithSaved();
    }

    void replace(Build build, Project lastSaved, String news) {
        Session next = new Session(build, background, prompts::error);
        saved = lastSaved;
        disk.forget();
        session.set(Optional.of(next));
        next.project().subscribe(project -> compareWithSaved());
        next.pendingInput().subscribe(this::compareWithSaved);
        next.build().subscribe(built -> title.set(built.project().settings().title()));
        jobs.say(news);
    }

    void visit(Path path) {
        visited.set(Optional.of(new RecentProjects.Entry(title.get(), path)));
    }

    /**
     * Commits pending input and waits for the edits under way, so that the action sees all that the author has done.
     */
    void withSession(Consumer<Session> action) {
        session.get().ifPresent(open -> open.afterInput(accepted -> action.accept(open)));
    }

    /** As {@link #withSession}, but input that is refused stops the action, so that the author can mend it. */
    void withAcceptedInput(Consumer<Session> action) {
        session.get()
                .ifPresent(open -> open.afterInput(accepted -> {
                    if (accepted) {
                        action.accept(open);
                    }
                }));
    }

    /** Takes in changes made on disk by other programs. Call this periodically. */
    void lookAtDisk() {
        Project before = saved;
        if (before != null && !jobs.busy().get()) {
            session.get()
                    .ifPresent(open -> disk.look(
                            open,
                            before,
                            () -> before.equals(saved) && !jobs.busy().get(),
                            this::markSaved));
        }
    }

    void undo() {
        withSession(open -> {
            open.undoName().ifPresent(name -> jobs.say("Undid " + name + "."));
            open.undo();
        });
    }

    void redo() {
        withSession(open -> {
            open.redoName().ifPresent(name -> jobs.say("Redid " + name + "."));
            open.redo();
        });
    }

    private void compareWithSaved() {
        Session open = session.get().orElseThrow();
        Unsaved work = new Unsaved(saved(), open.project().getValue());
        modified.set(
                open.pendingInput().get().isPresent() || !work.changedPaths().isEmpty());
        recovery.keep(work, open::rehearseInput);
    }

    private ObservableValue<Boolean> ofProject(Predicate<Session> test) {
        return session.flatMap(open -> open.map(present -> present.project().map(project -> test.test(present)))
                        .orElse(null))
                .orElse(false);
    }
}
