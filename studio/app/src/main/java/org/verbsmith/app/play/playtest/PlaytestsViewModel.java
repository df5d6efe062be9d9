package org.verbsmith.app.play.playtest;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.verbsmith.app.session.LatestOnly;
import org.verbsmith.app.session.RoomTitles;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Plural;
import org.verbsmith.core.play.playtest.Coverage;
import org.verbsmith.core.play.playtest.Playtests;
import org.verbsmith.core.play.playtest.Script;
import org.verbsmith.core.problem.Place;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.build.Build;

/** Lists and runs the project's scripts, and says what they reach. */
final class PlaytestsViewModel {
    /** A script, and its result if it has been run. */
    record Row(String path, Optional<Script.Result> result) {}

    /** The coverage of one room, or of the logics that belong to no room. */
    record Reach(String title, int tests, List<Miss> misses) {}

    /** A test that no script has matched. */
    record Miss(Place place, String source) {}

    private record Outcome(Build build, Playtests playtests) {}

    private final Session session;
    private final ObjectProperty<List<Row>> rows = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<List<Reach>> reach = new SimpleObjectProperty<>(List.of());
    private final BooleanProperty running = new SimpleBooleanProperty();
    private final StringProperty summary = new SimpleStringProperty("");
    private final LatestOnly<List<Reach>> surveyor;
    private Optional<Outcome> outcome = Optional.empty();

    PlaytestsViewModel(Session session) {
        this.session = session;
        surveyor = session.latestOnly(reach::set);
        session.settledPlayable().subscribe(build -> show());
    }

    ObservableValue<List<Row>> rows() {
        return rows;
    }

    ObservableValue<List<Reach>> reach() {
        return reach;
    }

    ObservableValue<Boolean> idle() {
        return running.not();
    }

    /** How many scripts passed and failed; empty before the first run. */
    ObservableValue<String> summary() {
        return summary;
    }

    void runAll() {
        running.set(true);
        summary.set("Running…");
        session.afterEdits(() -> {
            Project project = session.project().getValue();
            Build latest = session.build().getValue();
            session.background()
                    .run(
                            () -> run(latest.project().equals(project) ? latest : latest.next(project)),
                            this::ran,
                            this::refused);
        });
    }

    /** Adds what has been played to the project, as one undo step. */
    void record(String name) {
        ScriptRecorder.record(session, script -> {
            session.edit("recording a playtest", project -> project.withText(Playtests.newPath(project, name), script));
            runAll();
        });
    }

    /** Adds scripts from outside the project, each as an undo step, and runs them all. */
    void importScripts(List<Path> files) {
        for (Path file : files) {
            session.edit("importing " + file.getFileName(), project -> Playtests.withImported(project, file));
        }
        if (!files.isEmpty()) {
            runAll();
        }
    }

    private static Outcome run(Build build) {
        return new Outcome(build, Playtests.run(build));
    }

    private void ran(Outcome latest) {
        running.set(false);
        outcome = Optional.of(latest);
        session.coverage().set(Optional.of(latest.playtests().coverage()));
        show();
    }

    private void refused(String sentence) {
        running.set(false);
        show();
        session.report(sentence);
    }

    private void show() {
        Build build = session.playable().getValue();
        rows.set(Playtests.paths(build.project()).stream()
                .map(path -> new Row(
                        path, outcome.map(last -> last.playtests().results().get(path))))
                .toList());
        if (!running.get()) {
            summary.set(outcome.map(this::summarize).orElse(""));
        }
        session.coverage()
                .get()
                .ifPresent(coverage -> surveyor.submit(() -> coverage.areas(build).stream()
                        .map(area -> describe(build, area))
                        .toList()));
    }

    private String summarize(Outcome last) {
        Collection<Script.Result> results = last.playtests().results().values();
        long failed =
                results.stream().filter(result -> !result.failures().isEmpty()).count();
        boolean current =
                last.build().project().differences(session.project().getValue()).isEmpty();
        return Plural.of(results.size() - failed, "script") + " passed, " + failed + " failed."
                + (current ? "" : " The project has changed since, so run them again.");
    }

    private static Reach describe(Build build, Coverage.Area area) {
        Map<String, String> texts = new HashMap<>();
        List<Miss> misses = area.unreached().stream()
                .map(Coverage.Branch::place)
                .map(place -> {
                    String text = texts.computeIfAbsent(
                            place.file(), file -> build.project().text(file).orElseThrow());
                    return new Miss(
                            place,
                            text.substring(place.start(), place.start() + place.length())
                                    .replaceAll("\\s+", " "));
                })
                .toList();
        String title =
                area.room().isPresent() ? RoomTitles.title(build, area.room().getAsInt()) : "Shared logic";
        return new Reach(title, area.branches().size(), misses);
    }
}
