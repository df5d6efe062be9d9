package org.verbsmith.app.session;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.core.project.check.Checks;
import org.verbsmith.core.project.housekeeping.Asset;
import org.verbsmith.core.project.housekeeping.Housekeeping;

/** All that is wrong with a project: what the build found, what a player can't enter, and what the preview ran into. */
public final class Findings {
    private final ObservableValue<Build> build;
    private final Set<Problem> inPlay = new LinkedHashSet<>();
    private final ObjectProperty<List<Problem>> all = new SimpleObjectProperty<>(List.of());
    private final ObservableValue<Build> playable;
    private final LatestOnly<List<Problem>> danglingFinder;

    /** The assets that were deleted since the project was opened, with their titles. */
    private final Map<Asset, String> deleted = new HashMap<>();

    private List<Problem> checked = List.of();
    private List<Problem> dangling = List.of();

    Findings(
            ObservableValue<Build> build,
            ObservableValue<Build> playable,
            Background background,
            Consumer<String> failed) {
        this.build = build;
        this.playable = playable;
        danglingFinder = new LatestOnly<>(background, this::takeDangling, failed);
        LatestOnly<List<Problem>> checker = new LatestOnly<>(background, this::take, failed);
        build.subscribe(built -> gather());
        playable.subscribe(built -> {
            inPlay.clear();
            checker.submit(() -> Checks.of(built).beyondBuild());
            findDangling();
        });
    }

    public ObservableValue<List<Problem>> all() {
        return all;
    }

    /** Adds problems that stay listed until the preview gets another build. */
    public void addFromPlay(List<Problem> faults) {
        if (inPlay.addAll(faults)) {
            gather();
        }
    }

    /** Lists the places that still name a deleted asset, until the last of them is mended. */
    public void watchDeleted(Asset asset, String title) {
        deleted.put(asset, title);
        findDangling();
    }

    private void findDangling() {
        if (!deleted.isEmpty()) {
            Housekeeping housekeeping = new Housekeeping(playable.getValue().project());
            Map<Asset, String> watched = Map.copyOf(deleted);
            danglingFinder.submit(() -> watched.entrySet().stream()
                    .flatMap(asset -> housekeeping.dangling(asset.getKey()).stream()
                            .map(usage -> usage.place()
                                    .problem(
                                            Problem.Severity.WARNING,
                                            "This names " + asset.getValue() + ", which was deleted.")))
                    .toList());
        }
    }

    private void takeDangling(List<Problem> problems) {
        dangling = problems;
        gather();
    }

    private void take(List<Problem> problems) {
        checked = problems;
        gather();
    }

    private void gather() {
        all.set(Stream.of(build.getValue().problems(), checked, dangling, inPlay)
                .flatMap(Collection::stream)
                .distinct()
                .toList());
    }
}
