package org.verbsmith.app.dictionary;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.verbsmith.app.session.LatestOnly;
import org.verbsmith.app.session.RoomTitles;
import org.verbsmith.app.session.Session;
import org.verbsmith.core.dictionary.GroupReport;
import org.verbsmith.core.dictionary.Scope;
import org.verbsmith.core.project.build.Build;

/** Which groups the dictionary editor lists, which are selected, and whether edits apply to the game or to a room. */
public final class DictionaryViewModel {
    final ObjectProperty<Scope> scope = new SimpleObjectProperty<>(Scope.GAME);
    final StringProperty search = new SimpleStringProperty("");
    final ObjectProperty<GroupFilter> filter = new SimpleObjectProperty<>(GroupFilter.ALL);
    final ObjectProperty<List<GroupReport>> selection = new SimpleObjectProperty<>(List.of());

    /** The room for the "This room" filter: the scope's room, or else the preview's. */
    final ObservableValue<Integer> room;

    private final Session session;
    private final ObjectProperty<List<GroupReport>> rows = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<GroupListing> listing;
    private Optional<Comparator<GroupReport>> sorting = Optional.empty();
    private Optional<String> awaitedWord = Optional.empty();

    public DictionaryViewModel(Session session) {
        this.session = session;
        listing =
                new SimpleObjectProperty<>(GroupListing.empty(session.project().getValue()));
        room = Bindings.createObjectBinding(
                () -> scope.get().room().orElse(session.room().get()), scope, session.room());
        LatestOnly<GroupListing> lister = session.latestAfterFrame(this::listed);
        Runnable relist = () -> {
            Build build = session.build().getValue();
            Scope where = scope.get();
            int number = room.getValue();
            lister.submit(() -> GroupListing.of(build, where, number));
        };
        session.settledBuild().subscribe(build -> relist.run());
        scope.subscribe((before, now) -> relist.run());
        room.subscribe((before, now) -> relist.run());
        search.subscribe((before, now) -> startOver());
        filter.subscribe((before, now) -> startOver());
    }

    Session session() {
        return session;
    }

    /** Switches the scope between the whole game and the preview's room. */
    void toggleScope() {
        scope.set(scope.get().equals(Scope.GAME) ? Scope.room(room.getValue()) : Scope.GAME);
    }

    ObservableValue<List<Scope>> scopes() {
        return session.settledPlayable()
                .map(build -> Stream.concat(
                                Stream.of(Scope.GAME),
                                build.words().rooms().stream().map(Scope::room))
                        .toList());
    }

    String title(Scope of) {
        return of.room().isEmpty()
                ? "Whole game"
                : RoomTitles.title(session.build().getValue(), of.room().getAsInt());
    }

    ObservableValue<List<GroupReport>> rows() {
        return rows;
    }

    /** The selected group; empty unless exactly one is selected. */
    ObservableValue<Optional<GroupReport>> current() {
        return selection.map(groups -> groups.size() == 1 ? Optional.of(groups.get(0)) : Optional.empty());
    }

    ObservableValue<GroupListing> listing() {
        return listing;
    }

    void sortBy(Optional<Comparator<GroupReport>> order) {
        if (order.isPresent() || sorting.isPresent()) {
            sorting = order;
            refresh();
        }
    }

    /** Lists the whole game's doubtful choices. */
    public void review() {
        scope.set(Scope.GAME);
        search.set("");
        filter.set(GroupFilter.DOUBTFUL);
    }

    /** In the review queue, goes on to the next group. */
    void reviewNext() {
        if (filter.get() == GroupFilter.DOUBTFUL) {
            List<GroupReport> done = selection.get();
            int after = done.stream().mapToInt(rows.get()::indexOf).max().orElse(-1) + 1;
            selection.set(Stream.concat(rows.get().stream().skip(after), rows.get().stream())
                    .filter(group -> group.doubtful() && !done.contains(group))
                    .limit(1)
                    .toList());
        }
    }

    /** Selects a word's group, now or when the next build has it, whatever the filter and the search. */
    public void reveal(String word) {
        awaitedWord = Optional.of(word);
        refresh();
    }

    private void listed(GroupListing next) {
        listing.set(next);
        refresh();
    }

    /** An exact match is selected, so that a search for "can" doesn't start at "scan". */
    private void startOver() {
        show(Set.of());
        rows.get().stream()
                .filter(group -> group.texts().contains(wanted()))
                .findFirst()
                .ifPresent(group -> selection.set(List.of(group)));
    }

    /** The selected groups stay listed even if an edit has taken them out of the filter, so the author can go on. */
    private void refresh() {
        Optional<GroupReport> awaited = awaitedWord.flatMap(listing.get()::groupOf);
        if (awaited.isPresent()) {
            awaitedWord = Optional.empty();
        }
        show(awaited.map(List::of).orElse(selection.get()).stream()
                .map(GroupReport::group)
                .collect(Collectors.toSet()));
    }

    private void show(Set<Integer> selected) {
        GroupListing all = listing.get();
        String wanted = wanted();
        List<GroupReport> found = all.groups().stream()
                .filter(group -> selected.contains(group.group())
                        || (filter.get().admits(group, all) && GroupText.matches(group, wanted)))
                .sorted(sorting.orElse(filter.get().order(all)))
                .toList();
        List<GroupReport> kept =
                found.stream().filter(group -> selected.contains(group.group())).toList();
        rows.set(found);
        selection.set(kept.isEmpty() ? found.stream().limit(1).toList() : kept);
    }

    private String wanted() {
        return GroupText.plain(search.get());
    }
}
