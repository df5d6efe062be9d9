package org.verbsmith.app.workbench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.verbsmith.app.session.Session;
import org.verbsmith.core.play.debug.Workspace;
import org.verbsmith.core.play.debug.WorkspaceFile;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.Project;

/** Brings a project's tabs, breakpoints and snapshots back when it opens, and stores them whenever they change. */
final class WorkspaceKeeper implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(WorkspaceKeeper.class.getName());

    private final Session session;
    private final ProjectView view;
    private final Path folder;
    private final Consumer<String> say;
    private final AtomicReference<Runnable> unwritten = new AtomicReference<>(() -> {});
    private WorkspaceFile file;
    private boolean isKeeping;
    private boolean isClosed;

    /** {@code folder} holds the workspaces of all projects, and {@code say} writes to the status line. */
    WorkspaceKeeper(Session session, ProjectView view, Path folder, Consumer<String> say) {
        this.session = session;
        this.view = view;
        this.folder = folder;
        this.say = say;
        file = fileFor(session.project().getValue());
    }

    void restore() {
        if (Files.exists(file.path())) {
            session.background().run(file::read, this::take, this::lost);
        } else {
            view.showStart();
            startKeeping();
        }
    }

    /** Follows the project to the folder that it has been saved in. */
    void moveTo(Project saved) {
        WorkspaceFile next = fileFor(saved);
        if (!next.path().equals(file.path())) {
            file = next;
            keep();
        }
    }

    @Override
    public void close() {
        keep();
        isKeeping = false;
        isClosed = true;
        flush();
    }

    private void take(Workspace workspace) {
        if (!isClosed) {
            session.debugging().add(workspace.breakpointsIn(session.project().getValue()));
            session.debugging().snapshots().addAll(workspace.snapshots());
            view.reopen(workspace.tabs(), workspace.selected());
            startKeeping();
        }
    }

    private void lost(String cause) {
        if (!isClosed) {
            say.accept("The tabs, breakpoints and snapshots were not brought back: " + cause);
            view.showStart();
            startKeeping();
        }
    }

    private void startKeeping() {
        isKeeping = true;
        view.tabs().onChange(this::keep);
        session.debugging().breakpoints().subscribe(this::keep);
        session.debugging().snapshots().subscribe(this::keep);
    }

    private void keep() {
        if (isKeeping) {
            WorkspaceFile target = file;
            Workspace workspace = Workspace.of(
                    session.project().getValue(),
                    view.tabs().addresses(),
                    view.tabs().getSelectionModel().getSelectedIndex(),
                    session.debugging().breakpoints().getValue(),
                    session.debugging().snapshots());
            unwritten.set(() -> target.write(workspace));
            session.background().workers().execute(this::flush);
        }
    }

    /** Writes the latest workspace, unless another thread has. A failure is only logged, as for the preferences. */
    private synchronized void flush() {
        try {
            unwritten.getAndSet(() -> {}).run();
        } catch (InputException e) {
            LOG.log(System.Logger.Level.WARNING, e.getMessage());
        }
    }

    private WorkspaceFile fileFor(Project project) {
        return new WorkspaceFile(folder, project.settings().id(), project.folder());
    }
}
