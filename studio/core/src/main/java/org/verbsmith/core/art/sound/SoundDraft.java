package org.verbsmith.core.art.sound;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.verbsmith.core.agi.Sound;
import org.verbsmith.core.agi.Sound.Note;
import org.verbsmith.core.problem.InputException;

/**
 * A sound as it is edited: notes at moments, with the rests between them looked after.
 *
 * @param tempo empty if the file names none
 */
public record SoundDraft(Sound sound, Optional<Tempo> tempo) {
    public static final SoundDraft BLANK = new SoundDraft(Sound.SILENCE, Optional.of(Tempo.USUAL));
    /** At five bytes each, these fill AGI's 65,535. Rests count too. */
    public static final int MOST_NOTES = 13_103;
    /** About 18 minutes. */
    public static final int LONGEST = SoundText.LONGEST_NOTE;

    /** Every note but the rests, voice by voice. */
    public List<TimedNote> notes() {
        List<TimedNote> notes = new ArrayList<>();
        for (int voice = 0; voice < Sound.VOICES; voice++) {
            int start = 0;
            for (Note note : sound.voices().get(voice)) {
                if (!note.isRest()) {
                    notes.add(TimedNote.of(voice, start, note));
                }
                start += note.ticks();
            }
        }
        return notes;
    }

    /** The sound's length, with any silence at its end. */
    public int ticks() {
        return sound.voices().stream()
                .mapToInt(voice -> voice.stream().mapToInt(Note::ticks).sum())
                .max()
                .orElse(0);
    }

    /** Takes notes out and puts others in. No other note moves. A voice that ended in silence keeps its length. */
    public SoundDraft replacing(Collection<TimedNote> removed, Collection<TimedNote> added) {
        int latest = Math.max(LONGEST, ticks());
        if (added.stream().anyMatch(note -> note.end() > latest || note.ticks() > LONGEST)) {
            throw tooLong();
        }
        return changingVoices((voice, line) -> {
            boolean keepsLength = line.endsInRest();
            removed.stream()
                    .filter(note -> note.voice() == voice)
                    .forEach(note -> line.silence(note.start(), note.end()));
            added.stream().filter(note -> note.voice() == voice).forEach(note -> line.put(note.start(), note.note()));
            if (!keepsLength) {
                line.trimRests();
            }
        });
    }

    /** Cuts every voice off at a moment, or adds silence up to it. */
    public SoundDraft endingAt(int tick) {
        if (tick > LONGEST) {
            throw tooLong();
        }
        boolean lengthens = tick > ticks();
        return changingVoices((voice, line) -> {
            line.cutAt(tick);
            if (lengthens && voice == 0) {
                line.padTo(tick);
            }
        });
    }

    /** Changes the grid, and no note. */
    public SoundDraft withTempo(Tempo grid) {
        return new SoundDraft(sound, Optional.of(grid));
    }

    /** Makes the sound faster or slower. */
    public SoundDraft retimed(Tempo from, Tempo to) {
        if (from.convert(ticks(), to) > LONGEST) {
            throw tooLong();
        }
        return new SoundDraft(
                new Sound(sound.voices().stream()
                        .map(voice -> retimed(voice, from, to))
                        .toList()),
                Optional.of(to));
    }

    /** What is heard from a moment on. A voice that is not heard keeps its pitches, which the noise may follow. */
    public Sound excerpt(int from, IntPredicate heard) {
        return new Sound(IntStream.range(0, Sound.VOICES)
                .mapToObj(voice -> excerpt(sound.voices().get(voice), from, heard.test(voice)))
                .toList());
    }

    private static List<Note> excerpt(List<Note> voice, int from, boolean heard) {
        List<Note> rest = new ArrayList<>();
        int end = 0;
        for (Note note : voice) {
            end += note.ticks();
            if (end > from) {
                rest.add(new Note(
                        Math.min(note.ticks(), end - from), note.pitch(), heard ? note.attenuation() : Note.SILENT));
            }
        }
        return rest;
    }

    private static List<Note> retimed(List<Note> voice, Tempo from, Tempo to) {
        List<Note> retimed = new ArrayList<>();
        int oldEnd = 0;
        int newEnd = 0;
        for (Note note : voice) {
            oldEnd += note.ticks();
            int ticks = from.convert(oldEnd, to) - newEnd;
            if (ticks > 0) {
                retimed.add(new Note(ticks, note.pitch(), note.attenuation()));
                newEnd += ticks;
            }
        }
        return List.copyOf(retimed);
    }

    private SoundDraft changingVoices(BiConsumer<Integer, VoiceLine> change) {
        List<List<Note>> voices = new ArrayList<>();
        for (List<Note> notes : sound.voices()) {
            VoiceLine line = new VoiceLine(notes);
            change.accept(voices.size(), line);
            voices.add(line.notes());
        }
        int count = count(voices);
        if (count > Math.max(MOST_NOTES, count(sound.voices()))) {
            throw new InputException(String.format(
                    Locale.ROOT, "That makes %,d notes and rests, and a sound holds %,d.", count, MOST_NOTES));
        }
        return new SoundDraft(new Sound(List.copyOf(voices)), tempo);
    }

    private static int count(List<List<Note>> voices) {
        return voices.stream().mapToInt(List::size).sum();
    }

    private static InputException tooLong() {
        return new InputException("A sound can last 18 minutes at most.");
    }
}
