package org.verbsmith.app.art.sound;

import java.util.Collection;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.verbsmith.app.art.LiveDraft;
import org.verbsmith.app.session.Session;
import org.verbsmith.core.art.sound.RollKeys;
import org.verbsmith.core.art.sound.SoundDraft;
import org.verbsmith.core.art.sound.Tempo;
import org.verbsmith.core.art.sound.TimedNote;
import org.verbsmith.core.art.sound.edit.SoundFiles;
import org.verbsmith.core.play.Audio;
import org.verbsmith.core.project.Project;

/** An open sound: the chosen voice, the grid, the selected notes and the edits to them. */
final class SoundEditing {
    /** The steps of the grid. */
    enum Snap {
        QUARTER("1/4", 1),
        EIGHTH("1/8", 2),
        TRIPLET("1/12", 3),
        SIXTEENTH("1/16", 4),
        THIRTY_SECOND("1/32", 8),
        OFF("Off", 0);

        final String title;
        final int perBeat;

        Snap(String title, int perBeat) {
            this.title = title;
            this.perBeat = perBeat;
        }
    }

    static final List<String> VOICE_NAMES = List.of("Voice 1", "Voice 2", "Voice 3", "Noise");

    private static final int USUAL_VOLUME = 12;

    final LiveDraft<SoundDraft> draft;
    final SoundFiles files;
    final SoundPlayback playback;
    final IntegerProperty voice = new SimpleIntegerProperty();
    final ObjectProperty<Snap> snap = new SimpleObjectProperty<>(Snap.EIGHTH);
    /** The volume of the next note to be drawn. */
    final IntegerProperty volume = new SimpleIntegerProperty(USUAL_VOLUME);

    final ObjectProperty<Tempo> tempo = new SimpleObjectProperty<>(Tempo.USUAL);
    final ObjectProperty<List<TimedNote>> notes = new SimpleObjectProperty<>(List.of());
    final ObjectProperty<Set<TimedNote>> selection = new SimpleObjectProperty<>(Set.of());

    private final Property<List<TimedNote>> clipboard;
    /** Made once, so that the grid of a sound that names no tempo doesn't move as it is edited. */
    private Optional<Tempo> guessedTempo = Optional.empty();

    SoundEditing(
            Session session,
            ObservableValue<Boolean> inView,
            String path,
            Audio audio,
            Property<List<TimedNote>> clipboard) {
        this.clipboard = clipboard;
        files = new SoundFiles(path);
        draft = new LiveDraft<>(session, inView, new SoundStore(files), SoundDraft.BLANK);
        playback = new SoundPlayback(
                audio,
                draft.value(),
                () -> session.build().getValue().compiled().game().version(),
                System::nanoTime);
        draft.value().subscribe(this::follow);
    }

    private record SoundStore(SoundFiles files) implements LiveDraft.Store<SoundDraft> {
        @Override
        public List<String> paths() {
            return List.of(files.path());
        }

        @Override
        public SoundDraft read(Project project) {
            return files.read(project);
        }

        @Override
        public Project change(Project project, UnaryOperator<SoundDraft> edit) {
            return files.change(project, edit);
        }
    }

    RollKeys keys() {
        return RollKeys.of(voice.get());
    }

    /** The ticks between two lines of the grid, which need not be a whole number. */
    double step() {
        return snap.get() == Snap.OFF ? 1 : Math.max(1, tempo.get().ticksPerBeat() / snap.get().perBeat);
    }

    /** A moment some steps of the grid later. One that is on the grid stays on it, whatever the rounding. */
    int stepped(int tick, int steps) {
        long line = Math.round(tick / step());
        return (int)
                (Math.round(line * step()) == tick
                        ? Math.round((line + steps) * step())
                        : tick + Math.round(steps * step()));
    }

    void chooseVoice(int number) {
        voice.set(number);
        select(List.of());
    }

    void select(Collection<TimedNote> chosen) {
        selection.set(Set.copyOf(chosen));
    }

    List<TimedNote> notesOfVoice() {
        return notes.get().stream().filter(note -> note.voice() == voice.get()).toList();
    }

    List<TimedNote> selected() {
        return notes.get().stream().filter(selection.get()::contains).toList();
    }

    /** Makes one edit, and selects the notes that it adds. */
    void replace(String name, List<TimedNote> removed, List<TimedNote> added) {
        if (!removed.equals(added) && draft.edit(name, sound -> sound.replacing(removed, added))) {
            select(added);
        }
    }

    /** Notes moved by steps of the grid and by keys, as far as all of them can go. */
    List<TimedNote> moved(List<TimedNote> chosen, int steps, int keys) {
        int first = chosen.stream().mapToInt(TimedNote::start).min().orElse(0);
        int later = Math.max(steps, -(int) Math.round(first / step()));
        IntSummaryStatistics range =
                chosen.stream().filter(this::isInLane).mapToInt(TimedNote::key).summaryStatistics();
        int up = range.getCount() == 0
                ? 0
                : Math.max(keys().lowest() - range.getMin(), Math.min(keys().highest() - range.getMax(), keys));
        return chosen.stream()
                .map(note -> {
                    int start = Math.max(0, stepped(note.start(), later));
                    return note.during(start, Math.max(start + 1, stepped(note.end(), later)))
                            .transposed(isInLane(note) ? up : 0);
                })
                .toList();
    }

    /** Notes made longer by steps of the grid. None is shortened to nothing. */
    List<TimedNote> lengthened(List<TimedNote> chosen, int steps) {
        return chosen.stream()
                .map(note -> note.during(
                        note.start(),
                        Math.max(Math.min(note.end(), stepped(note.start(), 1)), stepped(note.end(), steps))))
                .toList();
    }

    /** Whether a note is on the keys that are shown: those of the tones, or of the noise. */
    boolean isInLane(TimedNote note) {
        return RollKeys.of(note.voice()) == keys();
    }

    void move(int steps, int keys) {
        List<TimedNote> moved = moved(selected(), steps, keys);
        replace(keys == 0 ? "moving notes" : "transposing notes", selected(), moved);
        moved.stream().filter(note -> keys != 0 && isInLane(note)).findFirst().ifPresent(playback::audition);
    }

    void lengthen(int steps) {
        replace("resizing notes", selected(), lengthened(selected(), steps));
    }

    void changeVolume(int steps) {
        volume.set(clampVolume(volume.get() + steps));
        replace(
                "changing the volume",
                selected(),
                selected().stream()
                        .map(note -> note.withVolume(clampVolume(note.volume() + steps)))
                        .toList());
    }

    static int clampVolume(int wanted) {
        return Math.max(1, Math.min(TimedNote.LOUDEST, wanted));
    }

    void delete() {
        replace("deleting notes", selected(), List.of());
    }

    void copy() {
        if (!selected().isEmpty()) {
            clipboard.setValue(selected());
        }
    }

    void cut() {
        copy();
        delete();
    }

    /** Pastes at the play head. The notes of one tone voice go to the chosen voice; others stay in their own. */
    void paste() {
        List<TimedNote> copied = clipboard.getValue();
        Set<Integer> voices = copied.stream().map(TimedNote::voice).collect(Collectors.toSet());
        if (voices.size() == 1 && !isInLane(copied.get(0))) {
            voice.set(copied.get(0).voice());
        }
        List<TimedNote> pasted = startingAt(copied, playback.head.get()).stream()
                .map(note -> voices.size() == 1 ? note.inVoice(voice.get()) : note)
                .toList();
        replace("pasting notes", List.of(), pasted);
    }

    /** Repeats the selected notes straight after themselves. */
    void duplicate() {
        selected().stream()
                .mapToInt(TimedNote::end)
                .max()
                .ifPresent(end -> replace("duplicating notes", List.of(), startingAt(selected(), end)));
    }

    void endAtHead() {
        int head = playback.head.get();
        draft.edit("setting a sound's end", sound -> sound.endingAt(head));
    }

    void setTempo(int beatsPerMinute, boolean notesFollow) {
        Tempo old = tempo.get();
        draft.edit(
                "changing the tempo",
                sound -> notesFollow
                        ? sound.retimed(old, new Tempo(beatsPerMinute))
                        : sound.withTempo(new Tempo(beatsPerMinute)));
    }

    private List<TimedNote> startingAt(List<TimedNote> chosen, int tick) {
        int first = chosen.stream().mapToInt(TimedNote::start).min().orElse(0);
        int steps = (int) Math.round((tick - first) / step());
        IntUnaryOperator later =
                stepped(first, steps) == tick ? moment -> stepped(moment, steps) : moment -> moment + tick - first;
        return chosen.stream()
                .map(note -> note.during(
                        later.applyAsInt(note.start()),
                        Math.max(later.applyAsInt(note.start()) + 1, later.applyAsInt(note.end()))))
                .toList();
    }

    private void follow(SoundDraft latest) {
        notes.set(latest.notes());
        select(selected());
        if (latest.tempo().isEmpty() && guessedTempo.isEmpty()) {
            guessedTempo = Optional.of(Tempo.guess(notes.get()));
        }
        tempo.set(latest.tempo().or(() -> guessedTempo).orElseThrow());
    }
}
