package org.verbsmith.app.dictionary;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import org.verbsmith.app.session.LatestOnly;
import org.verbsmith.app.session.RoomTitles;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Lists;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.dictionary.Entry;
import org.verbsmith.core.dictionary.Role;
import org.verbsmith.core.dictionary.RoomWords;
import org.verbsmith.core.dictionary.Scope;
import org.verbsmith.core.dictionary.WordChoices;
import org.verbsmith.core.dictionary.WordList;
import org.verbsmith.core.dictionary.WordLists;
import org.verbsmith.core.dictionary.edit.Overrides;
import org.verbsmith.core.project.build.Build;

/** The picker of the dictionary editor's room: its picture, its size and its two lists, which can be put in order. */
final class PickerViewModel {
    enum Level {
        LESS,
        MORE;

        WordList of(RoomWords words) {
            return this == LESS ? words.less() : words.more();
        }
    }

    private record Subject(int room, Level level, RoomWords words) {}

    private record Sized(Subject subject, PickerSizes sizes) {}

    final ObjectProperty<Level> level = new SimpleObjectProperty<>(Level.LESS);

    private final DictionaryViewModel dictionary;
    private final Session session;
    private final ObjectProperty<@Nullable Sized> sized = new SimpleObjectProperty<>();
    private final ObservableList<Entry> verbs = FXCollections.observableArrayList();
    private final ObservableList<Entry> nouns = FXCollections.observableArrayList();
    private final ObjectProperty<Optional<int[]>> picture = new SimpleObjectProperty<>(Optional.empty());
    private final LatestOnly<Sized> sizer;
    private final LatestOnly<Optional<int[]>> painter;

    PickerViewModel(DictionaryViewModel dictionary) {
        this.dictionary = dictionary;
        session = dictionary.session();
        sizer = session.latestAfterFrame(this::present);
        painter = session.latestOnly(picture::set);
        dictionary.selection.subscribe((before, now) -> repaint());
        session.settledPlayable().subscribe(build -> refresh());
        dictionary.room.subscribe((before, now) -> refresh());
        level.subscribe((before, now) -> refresh());
    }

    ObservableValue<String> roomTitle() {
        return dictionary.room.map(room -> RoomTitles.title(session.playable().getValue(), room));
    }

    ObservableValue<PickerSizes> sizes() {
        return sized.map(Sized::sizes).orElse(new PickerSizes(0, 0, 0));
    }

    /**
     * The picker as ARGB pixels, with the cursor on the selected group. Empty if the room doesn't let the picker open.
     */
    ObservableValue<Optional<int[]>> picture() {
        return picture;
    }

    ObservableList<Entry> entries(Role role) {
        return role == Role.VERB ? verbs : nouns;
    }

    /**
     * Swaps a word with its neighbour. The More list always starts with the words of Less, which can't be moved there.
     */
    boolean move(Role role, int from, int to) {
        List<Entry> list = new ArrayList<>(entries(role));
        Sized shown = sized.get();
        if (shown == null
                || Math.min(from, to) < fixedCount(shown.subject(), role)
                || Math.max(from, to) >= list.size()) {
            return false;
        }
        Collections.swap(list, from, to);
        entries(role).setAll(list);
        List<String> first =
                list.stream().limit(Math.max(from, to) + 1L).map(Entry::text).toList();
        order(
                "reordering a list",
                role,
                former -> Stream.concat(first.stream(), former.stream())
                        .distinct()
                        .toList());
        return true;
    }

    void resetOrder(Role role) {
        order("resetting a list's order", role, former -> List.of());
    }

    private void order(String name, Role role, UnaryOperator<List<String>> change) {
        Scope chosen = dictionary.scope.get();
        Scope room = Scope.room(dictionary.room.getValue());
        session.edit(name, project -> {
            WordChoices choices = project.compile().wordChoices();
            // A room's own order hides the game's, so changing the game's would show nothing here.
            Scope scope = choices.order(room, role).equals(choices.order(Scope.GAME, role)) ? chosen : room;
            return new Overrides(project, scope).setOrder(role, change.apply(choices.order(scope, role)));
        });
    }

    private static int fixedCount(Subject subject, Role role) {
        WordList less = subject.words().less();
        return subject.level() == Level.LESS ? 0 : (role == Role.VERB ? less.verbs() : less.nouns()).size();
    }

    private void refresh() {
        Build build = session.playable().getValue();
        int room = dictionary.room.getValue();
        Level shown = level.get();
        Sized known = sized.get();
        sizer.submit(() -> {
            Subject subject = new Subject(room, shown, build.words().room(room));
            return known != null && known.subject().equals(subject) ? known : measure(build, subject);
        });
    }

    private static Sized measure(Build build, Subject subject) {
        Game game = build.compiled().game();
        WordLists automatic = build.compiled().wordChoices().equals(WordChoices.NONE)
                ? build.words()
                : WordLists.of(game, WordChoices.NONE);
        Level shown = subject.level();
        return new Sized(
                subject,
                PickerSizes.of(game.dictionary(), shown.of(automatic.room(subject.room())), shown.of(subject.words())));
    }

    private void repaint() {
        Build build = session.playable().getValue();
        int room = dictionary.room.getValue();
        Level shown = level.get();
        List<Integer> groups = GroupText.numbers(dictionary.selection.get());
        painter.submit(() -> PickerPicture.draw(build, room, shown, groups));
    }

    private void present(Sized next) {
        if (next.equals(sized.get())) {
            return;
        }
        sized.set(next);
        repaint();
        WordList list = next.subject().level().of(next.subject().words());
        Lists.replace(verbs, list.verbs());
        Lists.replace(nouns, list.nouns());
    }
}
