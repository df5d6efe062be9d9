package org.verbsmith.app.art.sound;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.verbsmith.core.art.sound.TimedNote;

/** What the mouse does on the piano roll. A drag shows as it goes, and becomes one edit when it ends. */
final class NoteGestures {
    /** A place on the roll. */
    record Spot(double tick, int key) {}

    /** The notes that the drag under way would take out and put in. */
    record Proposal(String name, List<TimedNote> removed, List<TimedNote> added) {
        static final Proposal NONE = new Proposal("", List.of(), List.of());
    }

    /** The corners of a selecting drag. */
    record Band(Spot from, Spot to) {
        boolean touches(TimedNote note) {
            return note.end() > Math.min(from.tick, to.tick)
                    && note.start() < Math.max(from.tick, to.tick)
                    && note.key() >= Math.min(from.key, to.key)
                    && note.key() <= Math.max(from.key, to.key);
        }
    }

    /** Whether a drag on an empty place selects, instead of drawing. */
    final BooleanProperty selects = new SimpleBooleanProperty();

    final ObjectProperty<Proposal> proposal = new SimpleObjectProperty<>(Proposal.NONE);
    final ObjectProperty<Optional<Band>> band = new SimpleObjectProperty<>(Optional.empty());

    private final SoundEditing sound;
    private Consumer<Spot> drag = spot -> {};
    /** The length of the note that was last drawn, resized or clicked; 0 for none. */
    private double lastTicks;

    NoteGestures(SoundEditing sound) {
        this.sound = sound;
        sound.snap.subscribe((before, now) -> lastTicks = 0);
        sound.voice.subscribe((before, now) -> lastTicks = 0);
    }

    Optional<TimedNote> noteAt(Spot spot) {
        return sound.notesOfVoice().stream()
                .filter(note -> note.key() == spot.key() && note.start() <= spot.tick() && spot.tick() < note.end())
                .findFirst();
    }

    /** Whether a place is within {@code reach} ticks of a note's end, and in its last third. */
    boolean isAtEnd(Spot spot, double reach) {
        return noteAt(spot)
                .filter(note -> note.end() - spot.tick() <= Math.min(reach, note.ticks() / 3.0))
                .isPresent();
    }

    /** Starts to draw, move, resize or select. A press that {@code extends} adds to the selection. */
    void press(Spot start, double reach, boolean extendsSelection) {
        Optional<TimedNote> note = noteAt(start);
        if (note.isPresent()) {
            grab(note.get(), extendsSelection);
            drag = isAtEnd(start, reach) ? resizing(start) : moving(note.get(), start);
        } else {
            drag = selects.get() || extendsSelection ? selecting(start, extendsSelection) : drawing(start);
        }
        drag.accept(start);
    }

    /** Starts to delete each note that the drag passes over. */
    void pressToErase(Spot start) {
        Set<TimedNote> erased = new LinkedHashSet<>();
        drag = spot -> {
            noteAt(spot).ifPresent(erased::add);
            proposal.set(new Proposal("deleting notes", List.copyOf(erased), List.of()));
        };
        drag.accept(start);
    }

    /** Starts to set volumes, which the spots give as their keys. A drag on a selected note sets all the selected. */
    void pressOnVolumes(Spot start) {
        boolean ofSelection =
                sound.selected().stream().anyMatch(note -> note.start() <= start.tick() && start.tick() < note.end())
                        && sound.selected().size() > 1;
        Map<TimedNote, TimedNote> changed = new LinkedHashMap<>();
        AtomicReference<Spot> last = new AtomicReference<>(start);
        drag = spot -> {
            double before = Objects.requireNonNull(last.getAndSet(spot)).tick();
            int volume = SoundEditing.clampVolume(spot.key());
            (ofSelection ? sound.selected() : sound.notesOfVoice())
                    .stream()
                            .filter(note -> ofSelection
                                    || (note.end() > Math.min(before, spot.tick())
                                            && note.start() <= Math.max(before, spot.tick())))
                            .forEach(note -> changed.put(note, note.withVolume(volume)));

            proposal.set(
                    new Proposal("changing the volume", List.copyOf(changed.keySet()), List.copyOf(changed.values())));
        };
        drag.accept(start);
    }

    void dragTo(Spot spot) {
        drag.accept(spot);
    }

    void release() {
        Proposal made = proposal.get();
        cancel();
        if (made.added().size() == 1) {
            lastTicks = made.added().get(0).ticks();
        }
        sound.replace(made.name(), made.removed(), made.added());
    }

    void cancel() {
        drag = spot -> {};
        proposal.set(Proposal.NONE);
        band.set(Optional.empty());
    }

    private void grab(TimedNote note, boolean extendsSelection) {
        Set<TimedNote> chosen = new HashSet<>(sound.selection.get());
        if (!extendsSelection) {
            sound.select(chosen.contains(note) ? chosen : Set.of(note));
        } else {
            if (!chosen.remove(note)) {
                chosen.add(note);
            }
            sound.select(chosen);
        }
        sound.volume.set(SoundEditing.clampVolume(note.volume()));
        sound.playback.audition(note);
    }

    /** A click gives a note as long as the last one; a drag gives it its length. */
    private Consumer<Spot> drawing(Spot start) {
        double step = sound.step();
        int first = (int) Math.floor(Math.max(0, start.tick()) / step);
        int from = (int) Math.round(first * step);
        double usual =
                lastTicks > 0 ? lastTicks : step > 1 ? step : sound.tempo.get().ticksPerBeat() / 2;
        TimedNote note = new TimedNote(
                sound.voice.get(),
                from,
                (int) Math.round(usual),
                sound.keys().pitchOf(start.key()),
                sound.volume.get());
        sound.playback.audition(note);
        return spot -> {
            boolean dragged = Math.abs(spot.tick() - start.tick()) >= step / 2;
            int steps = (int) (dragged ? Math.ceil(spot.tick() / step) - first : Math.round(usual / step));
            proposal.set(new Proposal(
                    "drawing a note", List.of(), List.of(note.during(from, sound.stepped(from, Math.max(1, steps))))));
        };
    }

    private Consumer<Spot> moving(TimedNote held, Spot start) {
        List<TimedNote> chosen = sound.selected();
        AtomicInteger heardKey = new AtomicInteger(start.key());
        return spot -> {
            int keys = spot.key() - start.key();
            proposal.set(new Proposal("moving notes", chosen, sound.moved(chosen, steps(start, spot), keys)));
            if (heardKey.getAndSet(spot.key()) != spot.key()) {
                sound.playback.audition(held.transposed(keys));
            }
        };
    }

    private Consumer<Spot> resizing(Spot start) {
        List<TimedNote> chosen = sound.selected();
        return spot ->
                proposal.set(new Proposal("resizing notes", chosen, sound.lengthened(chosen, steps(start, spot))));
    }

    private Consumer<Spot> selecting(Spot start, boolean extendsSelection) {
        List<TimedNote> kept = extendsSelection ? sound.selected() : List.of();
        return spot -> {
            Band swept = new Band(start, spot);
            band.set(Optional.of(swept));
            sound.select(
                    Stream.concat(kept.stream(), sound.notesOfVoice().stream().filter(swept::touches))
                            .toList());
        };
    }

    private int steps(Spot from, Spot to) {
        return (int) Math.round((to.tick() - from.tick()) / sound.step());
    }
}
