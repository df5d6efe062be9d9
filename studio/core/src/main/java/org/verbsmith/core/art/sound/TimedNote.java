package org.verbsmith.core.art.sound;

import org.verbsmith.core.agi.Sound;
import org.verbsmith.core.agi.Sound.Note;

/**
 * A note at its place in a sound.
 *
 * @param start in sixtieths of a second, as {@code ticks} is
 * @param pitch as a {@link Note} has it
 * @param volume from 0 to {@link #LOUDEST}
 */
public record TimedNote(int voice, int start, int ticks, int pitch, int volume) {
    public static final int LOUDEST = Note.SILENT;

    static TimedNote of(int voice, int start, Note note) {
        return new TimedNote(voice, start, note.ticks(), note.pitch(), LOUDEST - note.attenuation());
    }

    public Note note() {
        return new Note(ticks, pitch, LOUDEST - volume);
    }

    public int end() {
        return start + ticks;
    }

    public boolean isNoise() {
        return voice == Sound.NOISE_VOICE;
    }

    /** The nearest of the voice's {@link RollKeys}. */
    public int key() {
        return RollKeys.of(voice).keyOf(pitch);
    }

    public TimedNote during(int newStart, int newEnd) {
        return new TimedNote(voice, newStart, newEnd - newStart, pitch, volume);
    }

    public TimedNote inVoice(int newVoice) {
        return new TimedNote(newVoice, start, ticks, pitch, volume);
    }

    public TimedNote withVolume(int newVolume) {
        return new TimedNote(voice, start, ticks, pitch, newVolume);
    }

    public TimedNote transposed(int keys) {
        return new TimedNote(voice, start, ticks, RollKeys.of(voice).transposed(pitch, keys), volume);
    }
}
