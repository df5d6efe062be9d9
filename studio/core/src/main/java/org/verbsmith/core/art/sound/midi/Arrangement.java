package org.verbsmith.core.art.sound.midi;

import java.util.List;
import org.verbsmith.core.art.sound.SoundDraft;
import org.verbsmith.core.problem.InputException;

/**
 * Some parts of a MIDI file, fitted to three voices and the noise.
 *
 * @param losses a sentence for each thing that was dropped or changed
 */
public record Arrangement(SoundDraft draft, List<String> losses) {
    /** Throws an {@link InputException} if there is no part, or the result is more than a sound holds. */
    public static Arrangement of(MidiSong song, List<MidiPart> parts) {
        if (parts.isEmpty()) {
            throw new InputException("Choose at least one part.");
        }
        return new Arranger(song, parts).arrange();
    }
}
