package org.verbsmith.app.project.housekeeping;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.verbsmith.app.session.BackgroundResult;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Lists;
import org.verbsmith.app.ui.Plural;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.housekeeping.Asset;
import org.verbsmith.core.project.housekeeping.Housekeeping;
import org.verbsmith.core.project.housekeeping.Reference;
import org.verbsmith.core.project.housekeeping.Upshot;

/** One job on one asset, tried out as the author types, so that what it comes to is seen first. */
final class ChoreViewModel {
    /** The new name or number. */
    final StringProperty typed = new SimpleStringProperty("");

    final BackgroundResult<Upshot> trial;

    /** The places for the author to look at, and then the usages. */
    final ObservableList<Reference> places = FXCollections.observableArrayList();

    private final StringProperty summary = new SimpleStringProperty("Looking for usages…");
    private final Session session;
    private final Chore chore;
    private final Asset asset;
    private final Project project;
    private final Housekeeping housekeeping;

    /** The project is the session's, and has been built. */
    ChoreViewModel(Session session, Chore chore, Asset asset) {
        this.session = session;
        this.chore = chore;
        this.asset = asset;
        project = session.project().getValue();
        housekeeping = new Housekeeping(project);
        trial = new BackgroundResult<>(session.background());
        trial.result().subscribe(result -> result.ifPresent(upshot -> show(upshot.cautions(), upshot.usages())));
        String name = asset.name(project);
        typed.set(
                switch (chore) {
                    case RENAME -> name;
                    case DUPLICATE -> (name + " copy").strip();
                    case RENUMBER, DELETE -> "";
                });
        if (chore != Chore.DELETE) {
            session.inBackground(() -> housekeeping.usages(asset), usages -> {
                if (trial.result().getValue().isEmpty()) {
                    show(List.of(), usages);
                }
            });
        }
        typed.subscribe(text -> trial.start(() -> chore.run(housekeeping, asset, text)));
    }

    String title() {
        return chore.verb() + " " + asset.title(project);
    }

    /** Says what the list of places holds. */
    ObservableValue<String> summary() {
        return summary;
    }

    void suggestNumber(IntConsumer free) {
        session.background().run(() -> housekeeping.freeNumber(asset), free::accept, noneIsFree -> {});
    }

    /** Does the job as one undo step, and once that is built gives {@code done} the asset, or its copy. */
    void apply(Consumer<Asset> done) {
        Upshot upshot = trial.result().getValue().orElseThrow();
        String text = typed.get();
        String title = asset.title(project);
        session.edit(
                chore.doing + " " + title,
                now -> now.equals(project)
                        ? upshot.project()
                        : chore.run(new Housekeeping(now), asset, text).project());
        session.afterEdits(() -> session.afterBuild(() -> {
            if (chore == Chore.DELETE) {
                session.findings().watchDeleted(asset, title);
            }
            done.accept(upshot.asset());
        }));
    }

    private void show(List<Reference> cautions, List<Reference> usages) {
        Lists.replace(places, Stream.concat(cautions.stream(), usages.stream()).toList());
        String used = usages.isEmpty()
                ? "No usages were found."
                : Plural.of(usages.size(), "usage") + (chore == Chore.RENUMBER ? ", which will follow." : ".");
        String left = Plural.of(cautions.size(), "place");
        summary.set(
                cautions.isEmpty()
                        ? used
                        : switch (chore) {
                            case DELETE -> "This leaves " + left + " for you to look at.";
                            case RENUMBER -> left + " can't be followed, and will stay as written. " + used;
                            case RENAME, DUPLICATE -> left + " to look at. " + used;
                        });
    }
}
