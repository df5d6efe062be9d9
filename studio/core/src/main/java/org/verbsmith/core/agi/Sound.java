package org.verbsmith.core.agi;

import java.util.List;

/**
 * A tune or an effect.
 *
 * @param voices always four: three of tones, then noise
 */
public record Sound(List<List<Note>> voices) {
    /**
     * One note.
     *
     * @param ticks its length in sixtieths of a second
     * @param pitch for a tone, the divisor of 111,860 Hz, or 0 for a rest; for noise, the rate 0 to 3, plus 4 if white
     * @param attenuation in steps of 2 dB; 15 is silence
     */
    public record Note(int ticks, int pitch, int attenuation) {}
}
