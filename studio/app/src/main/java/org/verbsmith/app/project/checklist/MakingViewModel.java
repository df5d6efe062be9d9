package org.verbsmith.app.project.checklist;

import java.util.Comparator;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.verbsmith.app.session.LatestOnly;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Plural;
import org.verbsmith.core.play.explore.StoredProof;
import org.verbsmith.core.play.explore.Way;
import org.verbsmith.core.play.playtest.Playtests;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.core.project.check.MakingProgress;

/** The status of each step in making a game, worked out only while the steps are in view. */
final class MakingViewModel {
    private final ObjectProperty<Map<MakingStep, StepStatus>> counted = new SimpleObjectProperty<>(Map.of());
    private final ObjectProperty<StepStatus> proof = new SimpleObjectProperty<>(StepStatus.UNKNOWN);
    private final ObjectProperty<StepStatus> export = new SimpleObjectProperty<>(StepStatus.UNKNOWN);

    MakingViewModel(Session session, ObservableValue<Boolean> inView) {
        LatestOnly<Map<MakingStep, StepStatus>> counter = session.latestOnly(counted::set);
        LatestOnly<StepStatus> replayer = new LatestOnly<>(
                session.background(), proof::set, errors -> proof.set(new StepStatus(false, "the project has errors")));
        Runnable count = () -> {
            Build build = session.settledPlayable().getValue();
            if (inView.getValue()) {
                counter.submit(() -> statuses(build.project()));
                replayer.submit(() -> bestProof(build));
            }
        };
        session.settledPlayable().subscribe(build -> count.run());
        inView.subscribe((before, now) -> count.run());
        session.settledBuild().subscribe(build -> export.set(StepStatus.ofExport(session)));
        session.exported().subscribe(project -> export.set(StepStatus.ofExport(session)));
    }

    ObservableValue<StepStatus> status(MakingStep step) {
        return switch (step) {
            case PROOF -> proof;
            case EXPORT -> export;
            default -> counted.map(statuses -> statuses.getOrDefault(step, StepStatus.UNKNOWN));
        };
    }

    private static Map<MakingStep, StepStatus> statuses(Project project) {
        MakingProgress made = MakingProgress.of(project);
        return Map.of(
                MakingStep.PICTURE,
                        new StepStatus(
                                made.drawn() > 0,
                                made.drawn() + " of " + made.rooms().size() + " drawn"),
                MakingStep.ROOM,
                        new StepStatus(
                                made.rooms().size() > 1, Plural.of(made.rooms().size(), "room")),
                MakingStep.EXITS, StepStatus.counting(made.exits(), "exit"),
                MakingStep.THINGS, StepStatus.counting(made.described(), "thing"),
                MakingStep.ITEM, StepStatus.counting(made.items(), "item"),
                MakingStep.TALK, StepStatus.counting(made.conversations(), "conversation"),
                MakingStep.SOUND, StepStatus.counting(made.sounds(), "sound"),
                MakingStep.GOAL, new StepStatus(made.hasGoal(), made.hasGoal() ? "set" : "none yet"),
                MakingStep.PLAYTESTS,
                        StepStatus.counting(Playtests.paths(project).size(), "script"));
    }

    /** The proof that wins, by either way of playing; or else one that the project has. */
    private static StepStatus bestProof(Build build) {
        return Stream.of(Way.POINTER, Way.PICKER)
                .filter(way -> build.project().paths().contains(StoredProof.pathOf(way)))
                .map(way -> StepStatus.ofProof(build, way))
                .max(Comparator.comparing(StepStatus::done))
                .orElse(new StepStatus(false, "no proof yet"));
    }
}
