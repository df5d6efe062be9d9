package org.verbsmith.app.workbench.palette;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.kordamp.ikonli.feather.Feather;
import org.verbsmith.app.session.Navigator;
import org.verbsmith.app.session.RoomTitles;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.session.TextFiles;
import org.verbsmith.app.ui.Command;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.project.build.Build;

/** Narrows the commands, rooms and files to those that fit what is typed. */
final class PaletteViewModel {
    final StringProperty query = new SimpleStringProperty("");
    final ObservableList<Command> found = FXCollections.observableArrayList();

    private final List<Command> all = new ArrayList<>();

    /** There are several for each room and resource, so they are listed only once the start of their verb is typed. */
    private final List<Command> chores;

    /** The commands that open a room, which come before its picture and its files. */
    private final Set<Command> rooms = new HashSet<>();

    /** If several commands have the same name, only the first is listed. */
    PaletteViewModel(List<Command> commands, List<Command> chores, Session session, Navigator navigator) {
        this.chores = chores;
        Set<String> names = new HashSet<>();
        commands.stream()
                .filter(command -> command.enabled().getValue() && names.add(command.name()))
                .forEach(all::add);
        Build build = session.playable().getValue();
        for (int room : build.words().rooms()) {
            build.compiled()
                    .logicFile(room)
                    .filter(TextFiles::isText)
                    .map(path -> Command.of(title(build, room), Feather.HOME, () -> navigator.show(path)))
                    .ifPresent(command -> {
                        all.add(command);
                        rooms.add(command);
                    });
            all.add(Command.of("Play from " + title(build, room), Feather.PLAY, () -> navigator.play(room)));
        }
        Map<String, ResourceId> resources = new HashMap<>();
        build.compiled().files().forEach((id, path) -> resources.put(path, id));
        for (String path : session.project().getValue().paths()) {
            if (TextFiles.isText(path)) {
                String name = resources.containsKey(path) ? resources.get(path) + " · " + path : path;
                all.add(Command.of(name, Feather.FILE_TEXT, () -> navigator.show(path)));
            }
        }
        query.subscribe(this::narrow);
    }

    private static String title(Build build, int room) {
        String title = RoomTitles.title(build, room);
        return title.startsWith("Room") ? title : "Room " + title;
    }

    private void narrow(String text) {
        List<String> terms = words(text);
        Stream<Command> asked = chores.stream()
                .filter(chore -> terms.stream()
                        .anyMatch(term ->
                                term.length() > 2 && chore.name().regionMatches(true, 0, term, 0, term.length())));
        found.setAll(Stream.concat(asked, all.stream())
                .filter(command -> terms.stream().allMatch(command.name().toLowerCase(Locale.ROOT)::contains))
                .sorted(Comparator.<Command>comparingInt(command -> distance(words(command.name()), terms))
                        .thenComparing(command -> terms.isEmpty() || !rooms.contains(command)))
                .toList());
    }

    /** A term that is a whole word fits best, so that "room 2" comes before "room 20"; then one that starts a word. */
    private static int distance(List<String> words, List<String> terms) {
        return terms.stream()
                .mapToInt(term ->
                        words.contains(term) ? 0 : words.stream().anyMatch(word -> word.startsWith(term)) ? 1 : 2)
                .sum();
    }

    private static List<String> words(String text) {
        return Stream.of(text.toLowerCase(Locale.ROOT).split("[\\s/.…()-]+", -1))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
