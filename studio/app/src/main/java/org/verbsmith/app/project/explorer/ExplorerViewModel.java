package org.verbsmith.app.project.explorer;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import org.verbsmith.app.session.LatestOnly;
import org.verbsmith.app.session.RoomTitles;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.session.TextFiles;
import org.verbsmith.app.ui.Lists;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.build.Build;

/** The project's rooms and its text files, narrowed by a search. */
final class ExplorerViewModel {
    /** A room, with its logic's file if that is source. */
    record Room(int number, String title, Optional<String> file, Optional<Thumbnail> thumbnail) {}

    final StringProperty search = new SimpleStringProperty("");

    private final Session session;
    private final ObservableList<Room> rooms = FXCollections.observableArrayList();
    private final ObservableList<String> files = FXCollections.observableArrayList();
    private final FilteredList<Room> foundRooms = new FilteredList<>(rooms);
    private final FilteredList<String> foundFiles = new FilteredList<>(files);
    private final Thumbnails thumbnails = new Thumbnails();

    ExplorerViewModel(Session session) {
        this.session = session;
        LatestOnly<List<Room>> lister = session.latestAfterFrame(found -> Lists.replace(rooms, found));
        session.settledBuild().subscribe(latest -> {
            // A logic with an error is no room in its build, so the last good one lists those that are still there.
            Build good = session.playable().getValue();
            lister.submit(() -> listRooms(good).stream()
                    .filter(room -> latest.compiled().logicFile(room.number()).isPresent())
                    .toList());
        });
        session.build().subscribe(build -> Lists.replace(files, textFiles(build.project())));
        search.subscribe(text -> {
            String wanted = text.strip().toLowerCase(Locale.ROOT);
            foundRooms.setPredicate(
                    room -> room.title().toLowerCase(Locale.ROOT).contains(wanted));
            foundFiles.setPredicate(path -> path.toLowerCase(Locale.ROOT).contains(wanted));
        });
    }

    ObservableList<Room> rooms() {
        return foundRooms;
    }

    ObservableList<String> files() {
        return foundFiles;
    }

    ObservableValue<Boolean> hasErrors(String path) {
        return session.build()
                .map(build -> build.problems().stream()
                        .anyMatch(problem -> problem.isError() && problem.file().equals(path)));
    }

    private List<Room> listRooms(Build build) {
        return build.words().rooms().stream()
                .map(room -> new Room(
                        room,
                        RoomTitles.title(build, room),
                        build.compiled().logicFile(room).filter(TextFiles::isText),
                        thumbnails.ofRoom(build, room)))
                .toList();
    }

    /** The project's own settings come first, then the folders. */
    private static List<String> textFiles(Project project) {
        return project.paths().stream()
                .filter(TextFiles::isText)
                .sorted(Comparator.comparing(path -> path.contains("/")))
                .toList();
    }
}
