package org.verbsmith.core.art.sound;

import org.verbsmith.core.agi.Sound;

/** The rows of a piano roll, numbered from the bottom up: semitones from C0, or the kinds of noise. */
public enum RollKeys {
    /** From A2, the chip's lowest note, to B8, above which it can't tell semitones apart. */
    TONES(33, 107),
    NOISES(0, 7);

    public static final int OCTAVE = 12;

    private final int lowest;
    private final int highest;

    RollKeys(int lowest, int highest) {
        this.lowest = lowest;
        this.highest = highest;
    }

    public static RollKeys of(int voice) {
        return voice == Sound.NOISE_VOICE ? NOISES : TONES;
    }

    /** The pitch of a noise, by its name in a sound's text. */
    public static int pitchOfNoise(String name) {
        return Pitches.NOISES.indexOf(name);
    }

    public int lowest() {
        return lowest;
    }

    public int highest() {
        return highest;
    }

    public int count() {
        return highest - lowest + 1;
    }

    public int clamp(int key) {
        return Math.max(lowest, Math.min(highest, key));
    }

    public int pitchOf(int key) {
        return this == NOISES ? highest - key : Pitches.divisorOfSemitone(key).orElseThrow();
    }

    public int keyOf(int pitch) {
        return this == NOISES ? highest - pitch : clamp(Pitches.nearestSemitone(pitch));
    }

    /** A pitch as a sound's text writes it. */
    public String nameOfPitch(int pitch) {
        return this == NOISES ? Pitches.NOISES.get(pitch) : Pitches.name(pitch);
    }

    public String nameOfKey(int key) {
        return nameOfPitch(pitchOf(key));
    }

    public boolean isBlack(int key) {
        return this == TONES && Pitches.noteName(key).contains("#");
    }

    /** A tone that lies between two keys stays as far out of tune as it was, where the chip allows. */
    int transposed(int pitch, int keys) {
        if (keys == 0) {
            return pitch;
        }
        int from = keyOf(pitch);
        int to = clamp(from + keys);
        int scaled = (int) Math.round((double) pitch * pitchOf(to) / Math.max(1, pitchOf(from)));
        boolean fits = this == TONES && scaled <= Pitches.HIGHEST_DIVISOR && Pitches.nearestSemitone(scaled) == to;
        return fits ? scaled : pitchOf(to);
    }
}
