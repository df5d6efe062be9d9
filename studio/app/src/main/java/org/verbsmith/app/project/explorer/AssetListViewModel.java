package org.verbsmith.app.project.explorer;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import org.verbsmith.app.session.LatestOnly;
import org.verbsmith.app.session.RoomTitles;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Controls;
import org.verbsmith.app.ui.Lists;
import org.verbsmith.app.ui.Plural;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.agi.View;
import org.verbsmith.core.logic.Symbol;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.core.project.housekeeping.Asset;
import org.verbsmith.core.things.edit.ItemEdits;

/** The assets of one of the explorer's pages, listed only while that page is shown. */
final class AssetListViewModel {
    /**
     * One asset.
     *
     * @param cel the first of a view's
     */
    record Entry(
            Asset asset,
            String path,
            String title,
            String detail,
            Optional<Thumbnail> thumbnail,
            Optional<View.Cel> cel) {}

    private final ObservableList<Entry> entries = FXCollections.observableArrayList();
    private final FilteredList<Entry> found = new FilteredList<>(entries);
    private final Thumbnails thumbnails = new Thumbnails();

    AssetListViewModel(
            Session session, ExplorerPage page, ObservableValue<Boolean> shown, ObservableValue<String> search) {
        LatestOnly<List<Entry>> lister = session.latestOnly(listed -> Lists.replace(entries, listed));
        Runnable refresh = () -> {
            Build build = session.settledBuild().getValue();
            if (shown.getValue()) {
                lister.submit(() -> Asset.all(build.project()).stream()
                        .filter(asset -> ExplorerPage.of(asset, build) == page)
                        .map(asset -> entry(build, asset))
                        .toList());
            }
        };
        session.settledBuild().subscribe(build -> refresh.run());
        shown.subscribe((before, now) -> refresh.run());
        search.subscribe(text -> found.setPredicate(entry ->
                entry.title().toLowerCase(Locale.ROOT).contains(text.strip().toLowerCase(Locale.ROOT))));
    }

    ObservableList<Entry> entries() {
        return found;
    }

    private Entry entry(Build build, Asset asset) {
        Project project = build.project();
        Game game = build.compiled().game();
        String name = asset.name(project);
        Optional<Symbol> symbol = asset.symbol();
        Function<Symbol.Kind, Optional<Integer>> number =
                kind -> symbol.filter(its -> its.kind() == kind).map(Symbol::number);
        Optional<View> view =
                number.apply(Symbol.Kind.VIEW).map(its -> game.views().get(its));
        String detail = view.map(its -> Plural.of(its.loops().size(), "loop"))
                .or(() -> number.apply(Symbol.Kind.ITEM)
                        .map(item ->
                                start(build, game.inventory().items().get(item).room())))
                .orElse(build.controls().bar().map(Asset.Bar::new).equals(Optional.of(asset)) ? "In use" : "");
        return new Entry(
                asset,
                asset.path(project),
                symbol.map(its -> name.isEmpty()
                                ? Controls.word(its.kind()) + " " + its.number()
                                : its.number() + " · " + name)
                        .orElse(name),
                detail,
                number.apply(Symbol.Kind.PICTURE)
                        .map(its -> game.pictures().get(its))
                        .map(picture -> thumbnails.of(picture, game.version())),
                view.stream()
                        .flatMap(its -> its.loops().stream())
                        .flatMap(loop -> loop.cels().stream())
                        .filter(cel -> cel.width() * cel.height() > 0)
                        .findFirst());
    }

    private static String start(Build build, int room) {
        return switch (room) {
            case ItemEdits.NOWHERE -> "In no room";
            case ItemEdits.CARRIED -> "Carried";
            default -> RoomTitles.title(build, room);
        };
    }
}
