package org.verbsmith.app.session;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.verbsmith.core.play.debug.Breakpoint;
import org.verbsmith.core.play.debug.Halt;
import org.verbsmith.core.play.debug.NamedState;
import org.verbsmith.core.project.Project;

/** The author's breakpoints and snapshots, and where the preview's logic has halted. Use it from the JavaFX thread. */
public final class Debugging {
    private final ObservableValue<Project> project;
    private final ObjectProperty<Set<Breakpoint>> breakpoints = new SimpleObjectProperty<>(Set.of());
    private final ObjectProperty<Optional<Halt>> halt = new SimpleObjectProperty<>(Optional.empty());

    private final ObservableList<NamedState> snapshots = FXCollections.observableArrayList();

    Debugging(ObservableValue<Project> project) {
        this.project = project;
        project.subscribe(this::follow);
    }

    /** The breakpoints in the order they were set, with lines counted in the current project. */
    public ObservableValue<Set<Breakpoint>> breakpoints() {
        return breakpoints;
    }

    public void toggle(Breakpoint breakpoint) {
        Set<Breakpoint> changed = new LinkedHashSet<>(breakpoints.get());
        if (!changed.remove(breakpoint)) {
            changed.add(breakpoint);
        }
        breakpoints.set(Collections.unmodifiableSet(changed));
    }

    public void add(Collection<Breakpoint> more) {
        more.stream()
                .filter(breakpoint -> !breakpoints.get().contains(breakpoint))
                .forEach(this::toggle);
    }

    /** The snapshots, newest first. */
    public ObservableList<NamedState> snapshots() {
        return snapshots;
    }

    public ObservableValue<Optional<Halt>> halt() {
        return halt;
    }

    /** The line of a halted call in the current project. */
    public Optional<Breakpoint.Line> lineOf(Halt.Call call) {
        return halt.get().flatMap(halted -> call.line().map(line -> line.follow(halted.source(), project.getValue())));
    }

    /** The line that halted logic runs next. */
    public Optional<Breakpoint.Line> nextLine() {
        return halt.get().flatMap(halted -> halted.calls().stream().findFirst()).flatMap(this::lineOf);
    }

    /** Called by the preview after each batch of steps. */
    public void show(Optional<Halt> latest) {
        halt.set(latest);
    }

    private void follow(Project before, Project after) {
        Set<Breakpoint> moved = new LinkedHashSet<>();
        for (Breakpoint breakpoint : breakpoints.get()) {
            moved.add(breakpoint instanceof Breakpoint.Line line ? moved(line, before, after) : breakpoint);
        }
        if (!moved.equals(breakpoints.get())) {
            breakpoints.set(Collections.unmodifiableSet(moved));
        }
    }

    private static Breakpoint.Line moved(Breakpoint.Line line, Project before, Project after) {
        return Renames.newPath(line.file(), before, after)
                .map(path -> new Breakpoint.Line(path, line.line()))
                .orElseGet(() -> line.follow(before, after));
    }
}
