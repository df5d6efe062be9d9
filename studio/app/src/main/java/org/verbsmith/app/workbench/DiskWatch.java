package org.verbsmith.app.workbench;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.verbsmith.app.session.Background;
import org.verbsmith.app.session.Renames;
import org.verbsmith.app.session.Session;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.Settings;

/** Takes in what another editor, or git, has changed in the open project's folder. */
final class DiskWatch {
    /** The project is empty if nothing has changed. A project without settings means that the folder is gone. */
    private record Reading(long stamp, Optional<Project> project, Optional<String> recovered) {}

    private final Background background;
    private final Prompts prompts;
    private final Consumer<String> news;
    private long stamp;
    private boolean looking;

    DiskWatch(Background background, Prompts prompts, Consumer<String> news) {
        this.news = news;
        this.background = background;
        this.prompts = prompts;
    }

    /**
     * Checks the folder once, unless the last check is still under way.
     *
     * @param isCurrent whether the project is still the one last saved, with no save in progress
     * @param reloaded is given the project on disk, which replaces the saved project
     */
    void look(Session session, Project saved, BooleanSupplier isCurrent, Consumer<Project> reloaded) {
        if (looking || saved.folder().isEmpty()) {
            return;
        }
        looking = true;
        long before = stamp;
        background.run(
                () -> read(saved, before),
                reading -> {
                    if (reading.project()
                            .filter(onDisk -> !onDisk.differences(saved).isEmpty())
                            .isPresent()) {
                        session.commitInput();
                    }
                    session.afterEdits(() -> {
                        if (isCurrent.getAsBoolean()) {
                            stamp = reading.stamp();
                            reading.project().ifPresent(onDisk -> {
                                takeIn(session, saved, onDisk);
                                reloaded.accept(onDisk);
                            });
                        }
                        looking = false;
                        reading.recovered().ifPresent(prompts::tell);
                    });
                },
                // A folder that is being rewritten often can't be read. If the fault lasts, saving reports it.
                sentence -> looking = false);
    }

    /** Makes the next look read the folder, however little has changed there. */
    void forget() {
        stamp = 0;
    }

    private static Reading read(Project saved, long before) {
        Optional<String> recovered = saved.folder().flatMap(Project::recover);
        if (saved.isGoneFromDisk()) {
            boolean isNews = saved.paths().contains(Settings.PATH);
            return new Reading(0, isNews ? Optional.of(saved.without(Settings.PATH)) : Optional.empty(), recovered);
        }
        long now = saved.folderStamp();
        return new Reading(now, now == before ? Optional.empty() : Optional.of(saved.reread()), recovered);
    }

    private void takeIn(Session session, Project saved, Project onDisk) {
        if (!onDisk.paths().contains(Settings.PATH)) {
            news.accept(saved.folder().orElseThrow().resolve(Settings.PATH)
                    + " is gone from the disk. Save writes the missing files again.");
            return;
        }
        Project edited = session.project().getValue();
        Set<String> taken = onDisk.differences(saved);
        Map<String, String> carried = new HashMap<>();
        List<String> changed = new ArrayList<>();
        List<String> deleted = new ArrayList<>();
        for (String path : taken) {
            if (edited.bytes(path).equals(saved.bytes(path))
                    || edited.bytes(path).equals(onDisk.bytes(path))) {
                continue;
            }
            Optional<String> newPath = Renames.newPath(path, saved, onDisk);
            if (newPath.isPresent()) {
                if (onDisk.bytes(newPath.get()).equals(saved.bytes(path))
                        || !prompts.prefersDisk(List.of(newPath.get()))) {
                    carried.put(path, newPath.get());
                }
            } else {
                (onDisk.paths().contains(path) ? changed : deleted).add(path);
            }
        }
        if (!changed.isEmpty() && !prompts.prefersDisk(changed)) {
            changed.forEach(taken::remove);
        }
        if (!deleted.isEmpty() && !prompts.acceptsDeletion(deleted)) {
            deleted.forEach(taken::remove);
        }
        if (!taken.isEmpty()) {
            session.edit("reloading from disk", project -> reloaded(project, onDisk, taken, carried));
            session.afterEdits(() -> session.afterBuild(() -> tellOfSheets(session, taken)));
        }
        taken.stream()
                .filter(path -> edited.paths().contains(path) && !onDisk.paths().contains(path))
                .findFirst()
                .ifPresent(path -> news.accept(Renames.newPath(path, saved, onDisk)
                        .map(newPath -> path + " was renamed on disk to " + newPath + ".")
                        .orElse(path + " was deleted on disk. Undo brings it back.")));
    }

    /** A paint program shows no problems, so a sheet that no longer fits its view is told of at once. */
    private void tellOfSheets(Session session, Set<String> taken) {
        session.build().getValue().compiled().problems().stream()
                .filter(problem ->
                        taken.contains(problem.file()) && problem.file().endsWith(".png"))
                .findFirst()
                .ifPresent(problem -> news.accept(problem.file() + " was reloaded. " + problem.message()));
    }

    /** Unsaved edits are {@code carried} from each old path to its new one. */
    private static Project reloaded(Project edited, Project onDisk, Set<String> taken, Map<String, String> carried) {
        Project result = edited.withFilesOf(onDisk, taken);
        for (Map.Entry<String, String> move : carried.entrySet()) {
            Optional<Bytes> content = edited.bytes(move.getKey());
            result = content.isPresent() ? result.withBytes(move.getValue(), content.get()) : result;
        }
        return result;
    }
}
