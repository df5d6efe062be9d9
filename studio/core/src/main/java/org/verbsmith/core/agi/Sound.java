package org.verbsmith.core.agi;

import java.util.List;

/**
 * A tune or an effect.
 *
 * @param voices always four: three of tones, then noise
 */
public record Sound(List<List<Note>> voices) {
    public static final int VOICES = 4;
    public static final int NOISE_VOICE = 3;
    public static final Sound SILENCE = new Sound(List.of(List.of(), List.of(), List.of(), List.of()));

    /**
     * One note.
     *
     * @param ticks its length in sixtieths of a second
     * @param pitch for a tone, the divisor of 111,860 Hz, or 0 for a rest; for noise, the rate 0 to 3, plus 4 if white
     * @param attenuation in steps of 2 dB; 15 is silence
     */
    public record Note(int ticks, int pitch, int attenuation) {
        public static final int SILENT = 15;

        public static Note rest(int ticks) {
            return new Note(ticks, 0, SILENT);
        }

        public boolean isRest() {
            return pitch == 0 && attenuation == SILENT;
        }
    }
}
