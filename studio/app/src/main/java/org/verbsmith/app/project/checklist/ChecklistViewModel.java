package org.verbsmith.app.project.checklist;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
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
import org.verbsmith.core.play.explore.Way;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.core.project.check.Checklist;

/** The status of each checklist step, computed only while the checklist is in view. */
final class ChecklistViewModel {

    record Room(int number, String title, int undrawn) {}

    private final Session session;
    private final ObjectProperty<Optional<Checklist>> counted = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Map<ChecklistStep, StepStatus>> proofs = new SimpleObjectProperty<>(Map.of());
    private final BooleanProperty counting = new SimpleBooleanProperty();
    private final StringProperty trouble = new SimpleStringProperty("");

    ChecklistViewModel(Session session, ObservableValue<Boolean> inView) {
        this.session = session;
        LatestOnly<Checklist> counter = new LatestOnly<>(
                session.background(),
                list -> finish(Optional.of(list), ""),
                sentence -> finish(Optional.empty(), sentence));
        // A long proof takes seconds, which the other counts don't wait for. The counter reports any errors.
        LatestOnly<Map<ChecklistStep, StepStatus>> replayer =
                new LatestOnly<>(session.background(), proofs::set, sentence -> proofs.set(Map.of()));
        Consumer<Build> count = build -> {
            replayer.submit(() -> Map.of(
                    ChecklistStep.WON_BY_PICKER,
                    StepStatus.ofProof(build, Way.PICKER),
                    ChecklistStep.WON_BY_POINTER,
                    StepStatus.ofProof(build, Way.POINTER)));
            counting.set(true);
            counter.submit(() -> Checklist.of(build));
        };
        session.settledBuild().subscribe(build -> {
            if (inView.getValue()) {
                count.accept(build);
            }
        });
        inView.subscribe((before, now) -> {
            if (now) {
                count.accept(session.build().getValue());
            }
        });
    }

    ObservableValue<Boolean> counting() {
        return counting;
    }

    /** Why counting failed; empty if it didn't. */
    ObservableValue<String> trouble() {
        return trouble;
    }

    ObservableValue<StepStatus> status(ChecklistStep step) {
        return session.exported()
                .flatMap(exported -> proofs.flatMap(replayed -> counted.map(
                        known -> known.map(list -> status(step, list)).orElse(StepStatus.UNKNOWN))));
    }

    /** The rooms that have things left to draw. */
    ObservableValue<List<Room>> rooms() {
        return counted.map(list -> list.stream()
                .flatMap(known -> known.undrawn().entrySet().stream())
                .map(room -> new Room(
                        room.getKey(), RoomTitles.title(session.build().getValue(), room.getKey()), room.getValue()))
                .toList());
    }

    /** The first room with things left to draw, or else the preview's room. */
    int nextRoom() {
        return rooms().getValue().stream()
                .map(Room::number)
                .findFirst()
                .orElse(session.room().get());
    }

    private void finish(Optional<Checklist> list, String sentence) {
        counting.set(false);
        counted.set(list);
        trouble.set(sentence);
    }

    private StepStatus status(ChecklistStep step, Checklist list) {
        return switch (step) {
            case WORDS -> left(list.doubtfulWords(), list.doubtfulWords() + " doubtful", "none doubtful");
            case COMMANDS -> left(list.unenterable(), list.unenterable() + " can't be entered", "all can be entered");
            case BUTTONS -> left(list.controlRemarks(), list.controlRemarks() + " to look at", "none to look at");
            case CLICKS ->
                left(
                        list.convertible(),
                        list.convertible() + " to convert",
                        list.typedOnly() == 0 ? "all converted" : list.typedOnly() + " left as written");
            case SHAPES ->
                left(
                        list.undrawnInAll(),
                        list.undrawnInAll() + " in " + Plural.of(list.undrawn().size(), "room"),
                        "all reviewed");
            case BAR -> new StepStatus(list.hasIconBar(), list.hasIconBar() ? "in use" : "none yet");
            case WON_BY_PICKER, WON_BY_POINTER -> proofs.get().getOrDefault(step, StepStatus.UNKNOWN);
            case PLAYTESTS -> new StepStatus(list.scripts() > 0, Plural.of(list.scripts(), "script"));
            case EXPORT -> StepStatus.ofExport(session);
        };
    }

    private static StepStatus left(int count, String some, String none) {
        return new StepStatus(count == 0, count == 0 ? none : some);
    }
}
