package org.verbsmith.app.session;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.verbsmith.core.play.playtest.Coverage;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.core.project.disk.SafeFiles;

/** An open project. Every edit goes through here, to be recorded for undo and then built. Use it from one thread. */
public final class Session {
    /** How many times an edit is tried while the author goes on typing in the lines that it changes. */
    private static final int MOST_TRIES = 3;

    private final Background background;
    private final Consumer<String> failed;
    private final History<Project> history;
    private final LatestOnly<Build> builder;
    private final ObjectProperty<Project> project;
    private final ObjectProperty<Build> build;
    private final ObjectProperty<Build> playable;
    private final ObjectProperty<Build> settledBuild;
    private final ObjectProperty<Build> settledPlayable;
    private final IntegerProperty room = new SimpleIntegerProperty();
    private final ObjectProperty<Optional<Coverage>> coverage = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Project>> exported = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<String>> editUnderWay = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<PendingInput>> pendingInput = new SimpleObjectProperty<>(Optional.empty());
    private final LiveGame game;
    private final Debugging debugging;
    private final Findings findings;
    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private final Queue<Runnable> awaitingBuild = new ArrayDeque<>();
    /** Counts the edits started and cancelled, so that the result of a cancelled edit can be recognised and dropped. */
    private int attempt;

    private Runnable commitEditors = () -> {};
    private boolean typing;
    private int refusals;

    /** While pending input is rehearsed, edits are collected here instead of being made. */
    private @Nullable List<UnaryOperator<Project>> rehearsed;

    /** Tells {@code failed} why an edit was refused or a build gave up. */
    public Session(Build first, Background background, Consumer<String> failed) {
        this.background = background;
        this.failed = failed;
        history = new History<>(first.project());
        builder = new LatestOnly<>(background.afterFrame(), this::built, failed);
        project = new SimpleObjectProperty<>(first.project());
        build = new SimpleObjectProperty<>(first);
        playable = new SimpleObjectProperty<>(first);
        debugging = new Debugging(project);
        settledBuild = new SimpleObjectProperty<>(first);
        settledPlayable = new SimpleObjectProperty<>(first);
        game = new LiveGame(settledPlayable, room, background, failed);
        findings = new Findings(build, settledPlayable, background.afterFrame(), failed);
    }

    public Background background() {
        return background;
    }

    /** Runs work in the background, and reports its failure to the author. */
    public <T> void inBackground(Supplier<T> work, Consumer<T> done) {
        background.run(work, done, this::report);
    }

    /** Returns from a background thread to the session's thread. */
    public void inForeground(Runnable action) {
        background.foreground().execute(action);
    }

    /** A queue for background work of which only the latest matters. Failures are reported to the author. */
    public <T> LatestOnly<T> latestOnly(Consumer<T> done) {
        return new LatestOnly<>(background, done, this::report);
    }

    /** As {@link #latestOnly}, for work that the window and the game shouldn't wait behind. */
    public <T> LatestOnly<T> latestAfterFrame(Consumer<T> done) {
        return new LatestOnly<>(background.afterFrame(), done, this::report);
    }

    /** Writes a file outside the project, in the background. */
    public void writeFile(Path file, Supplier<byte[]> content, Runnable done) {
        inBackground(
                () -> {
                    SafeFiles.write(file, content.get());
                    return done;
                },
                Runnable::run);
    }

    public ObservableValue<Project> project() {
        return project;
    }

    /** The latest build, which may be some edits behind the project. */
    public ObservableValue<Build> build() {
        return build;
    }

    /** The latest build without errors; or simply the latest, if there has been none. */
    public ObservableValue<Build> playable() {
        return playable;
    }

    /** As {@link #build()}, but waiting for a pause in typing. For work that a keystroke shouldn't wait behind. */
    public ObservableValue<Build> settledBuild() {
        return settledBuild;
    }

    /** As {@link #playable()}, but waiting for a pause in typing. */
    public ObservableValue<Build> settledPlayable() {
        return settledPlayable;
    }

    /** The room that the preview is in. */
    public IntegerProperty room() {
        return room;
    }

    /** The game that the preview is playing. */
    public LiveGame game() {
        return game;
    }

    public Debugging debugging() {
        return debugging;
    }

    /** What the scripts reached when they were last run. */
    public ObjectProperty<Optional<Coverage>> coverage() {
        return coverage;
    }

    /** The project as it was last exported. */
    public ObjectProperty<Optional<Project>> exported() {
        return exported;
    }

    /** The name of the edit that is running. */
    public ObservableValue<Optional<String>> editUnderWay() {
        return editUnderWay;
    }

    /** Gives up the edit under way, which leaves the project as it is. */
    public void cancelEdit() {
        attempt++;
        endEdit();
    }

    public Findings findings() {
        return findings;
    }

    /** Tells the author that something could not be done. */
    public void report(String sentence) {
        if (rehearsed == null) {
            refusals++;
            failed.accept(sentence);
        }
    }

    /** Makes one undo step. The change runs in the background, after the edits that came before it. */
    public void edit(String name, UnaryOperator<Project> change) {
        if (rehearsed == null) {
            afterEdits(() -> startEdit(name, change, MOST_TRIES));
        } else {
            rehearsed.add(change);
        }
    }

    /** The input of the field that the author is typing in, set anew at each key. */
    public ObjectProperty<Optional<PendingInput>> pendingInput() {
        return pendingInput;
    }

    public void commitInput() {
        pendingInput.get().ifPresent(PendingInput::commit);
        commitEditors.run();
    }

    /** Sets what {@link #commitInput} runs for unfinished input that is not typed text. */
    public void onCommitInput(Runnable commit) {
        commitEditors = commit;
    }

    /** Commits the pending input and waits for the edits under way. Then tells whether all of them were accepted. */
    public void afterInput(Consumer<Boolean> action) {
        int refusalsBefore = refusals;
        commitInput();
        afterEdits(() -> action.accept(refusals == refusalsBefore));
    }

    /** A function that applies the pending input to a project, on any thread. Refused input changes nothing. */
    public UnaryOperator<Project> rehearseInput() {
        List<UnaryOperator<Project>> changes = new ArrayList<>();
        rehearsed = changes;
        try {
            pendingInput.get().ifPresent(PendingInput::rehearse);
        } finally {
            rehearsed = null;
        }
        return before -> {
            try {
                Project after = before;
                for (UnaryOperator<Project> change : changes) {
                    after = change.apply(after);
                }
                return after;
            } catch (InputException halfTyped) {
                return before;
            }
        };
    }

    /** Replaces a file's text at once. Typing that {@code continues} joins the undo step before it. */
    public void type(String path, String text, boolean continues) {
        if (!continues) {
            history.seal();
        }
        history.extend("typing in " + path, history.current().withText(path, text));
        publish(true);
    }

    /** Runs when the edits under way have been made. */
    public void afterEdits(Runnable action) {
        waiting.add(action);
        runWaiting();
    }

    /** Runs when the project, as it is now or later, has been built. */
    public void afterBuild(Runnable action) {
        if (build.get().project().equals(project.get())) {
            action.run();
        } else {
            awaitingBuild.add(action);
        }
    }

    /** Ends the current undo step, so that undo can come back to the project as it is now. */
    public void endStep() {
        history.seal();
    }

    /** The name of the step to undo, which changes only when the project does. */
    public Optional<String> undoName() {
        return history.undoName();
    }

    public Optional<String> redoName() {
        return history.redoName();
    }

    public void undo() {
        history.undo();
        publish();
    }

    public void redo() {
        history.redo();
        publish();
    }

    private void startEdit(String name, UnaryOperator<Project> change, int tries) {
        editUnderWay.set(Optional.of(name));
        int mine = ++attempt;
        Project before = history.current();
        background.run(
                () -> change.apply(before),
                after -> {
                    if (mine != attempt) {
                        return;
                    }
                    Optional<Project> merged = EditMerge.of(before, after, history.current());
                    if (merged.isPresent()) {
                        accept(name, merged.get());
                    } else if (tries > 1) {
                        startEdit(name, change, tries - 1);
                    } else {
                        refuse("Verbsmith gave up " + name + ", because you were typing in the lines that it changes.");
                    }
                },
                sentence -> {
                    if (mine == attempt) {
                        refuse(sentence);
                    }
                });
    }

    private void accept(String name, Project edited) {
        if (!edited.differences(history.current()).isEmpty()) {
            history.add(name, edited);
            publish();
        }
        endEdit();
    }

    private void refuse(String sentence) {
        refusals++;
        endEdit();
        failed.accept(sentence);
    }

    private void endEdit() {
        editUnderWay.set(Optional.empty());
        runWaiting();
    }

    private void runWaiting() {
        while (editUnderWay.get().isEmpty() && !waiting.isEmpty()) {
            waiting.remove().run();
        }
    }

    private void publish() {
        publish(false);
    }

    private void publish(boolean typed) {
        typing = typed;
        Project current = history.current();
        project.set(current);
        Build previous = build.get();
        builder.submit(() -> previous.next(current));
    }

    private void built(Build next) {
        if (!next.hasErrors() || playable.get().hasErrors()) {
            playable.set(next);
        }
        build.set(next);
        while (!awaitingBuild.isEmpty() && next.project().equals(project.get())) {
            awaitingBuild.remove().run();
        }
        (typing ? background.afterPause() : (Executor) Runnable::run).execute(() -> settle(next));
    }

    private void settle(Build built) {
        if (built.project().equals(project.get())) {
            settledPlayable.set(playable.get());
            settledBuild.set(built);
        }
    }
}
