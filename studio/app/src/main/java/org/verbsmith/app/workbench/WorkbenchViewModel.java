package org.verbsmith.app.workbench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.verbsmith.app.export.ExportViewModel;
import org.verbsmith.app.saves.SavesViewModel;
import org.verbsmith.app.session.Background;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Plural;
import org.verbsmith.app.workbench.Prompts.UnsavedWork;
import org.verbsmith.core.build.Build;
import org.verbsmith.core.disk.UserFolder;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.Recovery;
import org.verbsmith.core.project.Unsaved;
import org.verbsmith.core.starter.NewProject;
import org.verbsmith.core.starter.Sample;

/** Opens, saves, exports and closes projects. */
final class WorkbenchViewModel {
    private final Background background;
    private final Prompts prompts;
    private final DiskWatch disk;
    private final CrashGuard guard;
    private final ObjectProperty<Optional<Session>> session = new SimpleObjectProperty<>(Optional.empty());
    private final BooleanProperty busy = new SimpleBooleanProperty();
    private final BooleanProperty modified = new SimpleBooleanProperty();
    private final StringProperty title = new SimpleStringProperty("");
    private final StringProperty status = new SimpleStringProperty("");

    /** The project as it was last opened or saved. */
    private @Nullable Project saved;

    WorkbenchViewModel(Background background, Prompts prompts) {
        this(background, prompts, new Recovery(UserFolder.resolve("unsaved")));
    }

    WorkbenchViewModel(Background background, Prompts prompts, Recovery recovery) {
        this.background = background;
        this.prompts = prompts;
        this.disk = new DiskWatch(background, prompts);
        this.guard = new CrashGuard(recovery, background, prompts, status::set);
    }

    ObservableValue<Optional<Session>> session() {
        return session;
    }

    /** Whether files are being read or written. */
    ObservableValue<Boolean> busy() {
        return busy;
    }

    ObservableValue<Boolean> idle() {
        return busy.not();
    }

    ObservableValue<Boolean> canWrite() {
        return session.isNotEqualTo(Optional.empty()).and(busy.not());
    }

    ObservableValue<Boolean> canUndo() {
        return ofProject(open -> open.undoName().isPresent());
    }

    ObservableValue<Boolean> canRedo() {
        return ofProject(open -> open.redoName().isPresent());
    }

    ObservableValue<Boolean> modified() {
        return modified;
    }

    /** The game's title; empty while nothing is open. */
    ObservableValue<String> title() {
        return title;
    }

    ObservableValue<String> status() {
        return status;
    }

    void newProject() {
        leave(() -> prompts.newProject()
                .ifPresent(request -> load(
                        "Making " + request.folder() + "…",
                        () -> NewProject.titled(request.title()).saveAs(request.folder(), false),
                        build -> opened(build, "Opened " + request.folder() + "."))));
    }

    void openFolder() {
        prompts.folderToOpen().ifPresent(this::open);
    }

    void openZip() {
        prompts.zipToOpen().ifPresent(this::open);
    }

    /** Offers what a crash left, and opens the path unless the author recovers some. */
    void start(Optional<Path> path) {
        guard.offer(work -> true, this::recover, () -> path.ifPresent(this::openAsSaved));
    }

    void open(Path path) {
        guard.offer(work -> work.belongsTo(path), this::recover, () -> openAsSaved(path));
    }

    private void openAsSaved(Path path) {
        leave(() -> load(
                "Opening " + path + "…",
                () -> Project.open(path),
                build -> opened(
                        build,
                        build.project().folder().isPresent()
                                ? "Opened " + path + "."
                                : "Imported " + path
                                        + ". Save makes a project of it; the game's own files are never changed.")));
    }

    void openSample() {
        leave(() -> load(
                "Opening the sample…",
                Sample::open,
                build -> opened(build, "Opened a copy of the sample. Save asks where to keep it.")));
    }

    void openSaves() {
        prompts.savesToOpen().ifPresent(this::openSaves);
    }

    /** Opens what was dropped on the window: a project or a game, or else a cartridge's saves. */
    void openDropped(Path path) {
        if (Files.isDirectory(path) || path.toString().toLowerCase(Locale.ROOT).endsWith(".zip")) {
            open(path);
        } else {
            openSaves(path);
        }
    }

    private void openSaves(Path file) {
        session.get()
                .ifPresentOrElse(
                        open -> new SavesViewModel(open).open(file, saves -> prompts.saveToRestore(file, saves)),
                        () -> prompts.error(file + " is no folder or zip. If it holds saves, open their game first."));
    }

    void save() {
        withSession(open -> save(open, () -> {}));
    }

    void saveAs() {
        withSession(open -> saveToNewFolder(open, () -> {}));
    }

    /** Call it now and then. */
    void lookAtDisk() {
        Project before = saved;
        if (before != null && !busy.get()) {
            session.get()
                    .ifPresent(open -> disk.look(open, before, () -> before.equals(saved) && !busy.get(), onDisk -> {
                        saved = onDisk;
                        compareWithSaved();
                    }));
        }
    }

    void undo() {
        withSession(open -> {
            open.undoName().ifPresent(name -> status.set("Undid " + name + "."));
            open.undo();
        });
    }

    void redo() {
        withSession(open -> {
            open.redoName().ifPresent(name -> status.set("Redid " + name + "."));
            open.redo();
        });
    }

    void export() {
        withSession(open -> {
            Project project = open.project().getValue();
            Build latest = open.build().getValue();
            work(
                    "Building…",
                    () -> exportable(project, latest),
                    build -> prompts.export(new ExportViewModel(
                            build, background, UserFolder.resolve("emulator.txt"), this::exported)));
        });
    }

    /** As {@link #leave}, and then there is nothing to recover. */
    void quit(Runnable then) {
        leave(() -> guard.close(then));
    }

    /** Goes on only when the open project's changes are saved, or the author has given them up. */
    void leave(Runnable then) {
        if (busy.get()) {
            return;
        }
        if (session.get().isEmpty()) {
            then.run();
            return;
        }
        withSession(open -> {
            switch (modified.get() ? prompts.unsavedWork(title.get()) : UnsavedWork.DISCARD) {
                case SAVE -> save(open, () -> leave(then));
                case DISCARD -> then.run();
                case CANCEL -> {}
            }
        });
    }

    private void recover(Recovery.Left left) {
        leave(() -> load("Recovering…", left.work()::edited, build -> {
            opened(build, left.work().saved(), "Recovered your changes. They are not saved yet.");
            guard.tookOver(left);
        }));
    }

    /** The author may go on typing meanwhile, and is then asked again. */
    private void load(String doing, Supplier<Project> source, Consumer<Build> done) {
        Optional<Project> before = current();
        work(doing, () -> Build.of(source.get()), build -> {
            if (current().equals(before)) {
                done.accept(build);
            } else {
                leave(() -> done.accept(build));
            }
        });
    }

    private Optional<Project> current() {
        return session.get().map(open -> open.project().getValue());
    }

    private void opened(Build build, String news) {
        opened(build, build.project(), news);
    }

    private void opened(Build build, Project lastSaved, String news) {
        Session next = new Session(build, background, prompts::error);
        saved = lastSaved;
        disk.forget();
        session.set(Optional.of(next));
        next.project().subscribe(project -> compareWithSaved());
        next.build().subscribe(built -> title.set(built.project().settings().title()));
        status.set(news);
    }

    private void save(Session open, Runnable then) {
        Project before = Objects.requireNonNull(saved);
        if (before.folder().isPresent()) {
            write(open, project -> project.saveOver(before), then);
        } else {
            saveToNewFolder(open, then);
        }
    }

    private void saveToNewFolder(Session open, Runnable then) {
        prompts.newProjectFolder(title.get())
                .ifPresent(folder -> write(open, project -> project.saveAs(folder, false), then));
    }

    private void write(Session open, UnaryOperator<Project> writer, Runnable then) {
        Project project = open.project().getValue();
        open.endStep();
        work("Saving…", () -> writer.apply(project), written -> {
            saved = written;
            compareWithSaved();
            status.set("Saved to " + written.folder().orElseThrow() + ".");
            then.run();
        });
    }

    private void exported(Path target, List<Problem> warnings) {
        session.get().ifPresent(open -> open.findings().addFromPlay(warnings));
        status.set("Exported " + target
                + (warnings.isEmpty() ? "." : ", with " + Plural.of(warnings.size(), "warning") + ": see Problems."));
    }

    private static Build exportable(Project project, Build latest) {
        Build build = latest.project().equals(project) ? latest : Build.of(project);
        build.requireNoErrors();
        return build;
    }

    private void compareWithSaved() {
        Unsaved work = new Unsaved(Objects.requireNonNull(saved), current().orElseThrow());
        modified.set(!work.changedPaths().isEmpty());
        guard.keep(work);
    }

    private <T> void work(String doing, Supplier<T> job, Consumer<T> done) {
        busy.set(true);
        status.set(doing);
        background.run(
                job,
                result -> {
                    rest();
                    done.accept(result);
                },
                sentence -> {
                    rest();
                    prompts.error(sentence);
                });
    }

    private void rest() {
        busy.set(false);
        status.set("");
    }

    /** Waits for the edits under way, so that the action sees all that the author has done. */
    private void withSession(Consumer<Session> action) {
        session.get().ifPresent(open -> open.afterEdits(() -> action.accept(open)));
    }

    private ObservableValue<Boolean> ofProject(Predicate<Session> test) {
        return session.flatMap(open -> open.map(present -> present.project().map(project -> test.test(present)))
                        .orElse(null))
                .orElse(false);
    }
}
