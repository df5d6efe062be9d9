package org.verbsmith.app.art.sound;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import org.verbsmith.core.agi.Sound;
import org.verbsmith.core.agi.Sound.Note;
import org.verbsmith.core.art.sound.SoundDraft;
import org.verbsmith.core.art.sound.Tempo;
import org.verbsmith.core.art.sound.TimedNote;
import org.verbsmith.core.export.pack.SoundEncoder;
import org.verbsmith.core.play.Audio;
import org.verbsmith.engine.opcode.AgiVersion;

/** Plays a sound as the game will, from the play head, with the voices that are to be heard. */
final class SoundPlayback {
    private static final int LONGEST_AUDITION = 20;
    private static final double NANOS_PER_TICK = 1e9 / Tempo.TICKS_PER_SECOND;

    /** Where playing starts, and notes are pasted. */
    final IntegerProperty head = new SimpleIntegerProperty();
    /** The moment that is being heard. */
    final IntegerProperty position = new SimpleIntegerProperty();

    final BooleanProperty playing = new SimpleBooleanProperty();
    final BooleanProperty repeats = new SimpleBooleanProperty();
    final List<BooleanProperty> muted = switches();
    final List<BooleanProperty> soloed = switches();

    private final Audio audio;
    private final ObservableValue<SoundDraft> draft;
    private final Supplier<AgiVersion> version;
    private final LongSupplier nanos;
    private long startedAt;
    private int startTick;

    SoundPlayback(Audio audio, ObservableValue<SoundDraft> draft, Supplier<AgiVersion> version, LongSupplier nanos) {
        this.audio = audio;
        this.draft = draft;
        this.version = version;
        this.nanos = nanos;
        draft.subscribe((before, now) -> resume());
        Stream.concat(muted.stream(), soloed.stream()).forEach(choice -> choice.subscribe((before, now) -> resume()));
    }

    boolean isHeard(int voice) {
        return soloed.stream().anyMatch(BooleanProperty::get)
                ? soloed.get(voice).get()
                : !muted.get(voice).get();
    }

    void toggle() {
        if (playing.get()) {
            stop();
        } else {
            playFrom(head.get() < draft.getValue().ticks() ? head.get() : 0);
        }
    }

    void stop() {
        playing.set(false);
        audio.stop();
    }

    void moveHead(int tick) {
        head.set(tick);
        if (playing.get()) {
            playFrom(tick);
        }
    }

    /** Call on each frame while playing. */
    void advance() {
        position.set(startTick + (int) ((nanos.getAsLong() - startedAt) / NANOS_PER_TICK));
        int length = draft.getValue().ticks();
        if (playing.get() && position.get() >= length) {
            if (repeats.get() && length > 0) {
                playFrom(0);
            } else {
                playing.set(false);
            }
        }
    }

    /** Sounds the start of one note, unless the whole sound is playing. */
    void audition(TimedNote note) {
        if (!playing.get()) {
            List<TimedNote> heard = new ArrayList<>(List.of(note.during(0, Math.min(note.ticks(), LONGEST_AUDITION))));
            if (note.isNoise()) {
                // Two of the noises take their rate from the third voice.
                heard.add(new TimedNote(Sound.NOISE_VOICE - 1, 0, heard.get(0).ticks(), thirdPitchAt(note.start()), 0));
            }
            audio.play(
                    SoundEncoder.asPlayed(
                            SoundDraft.BLANK.replacing(List.of(), heard).sound(), version.get()),
                    0);
        }
    }

    private int thirdPitchAt(int tick) {
        return draft.getValue().excerpt(tick, voice -> true).voices().get(Sound.NOISE_VOICE - 1).stream()
                .findFirst()
                .map(Note::pitch)
                .orElse(0);
    }

    private void resume() {
        if (playing.get()) {
            playFrom(position.get());
        }
    }

    private void playFrom(int tick) {
        startTick = tick;
        startedAt = nanos.getAsLong();
        position.set(tick);
        playing.set(true);
        Sound played = SoundEncoder.asPlayed(draft.getValue().sound(), version.get());
        audio.play(new SoundDraft(played, Optional.empty()).excerpt(tick, this::isHeard), 0);
    }

    private static List<BooleanProperty> switches() {
        return Stream.<BooleanProperty>generate(SimpleBooleanProperty::new)
                .limit(Sound.VOICES)
                .toList();
    }
}
