package org.verbsmith.core.art.sound.midi;

import java.nio.file.Path;
import java.util.List;
import org.verbsmith.core.art.sound.SoundDraft;
import org.verbsmith.core.art.sound.Tempo;
import org.verbsmith.core.problem.InputException;

/**
 * What a MIDI file plays.
 *
 * @param tempo at the first note
 * @param ticks where the file ends, which may be after its last note
 * @param hasEffects whether it bends pitches or holds the pedal
 */
public record MidiSong(List<MidiPart> parts, Tempo tempo, int ticks, boolean hasEffects) {
    /** Throws an {@link InputException} for a file that is no whole MIDI file, has no notes, or is past a limit. */
    public static MidiSong read(Path file) {
        MidiSong song = new MidiReading(MidiFiles.read(file)).song();
        if (song.parts.isEmpty()) {
            throw new InputException(file + " has no notes.");
        }
        if (song.parts.stream()
                .flatMap(part -> part.notes().stream())
                .anyMatch(note -> note.end() > SoundDraft.LONGEST)) {
            throw new InputException(file + " lasts longer than 18 minutes, the limit for a sound.");
        }
        return song;
    }
}
