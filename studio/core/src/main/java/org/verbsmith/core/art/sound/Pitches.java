package org.verbsmith.core.art.sound;

import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Names for what a voice can play: notes, frequencies and kinds of noise. */
final class Pitches {
    /** The noises' names, by the noise register's value. The last rate of each kind follows the third voice. */
    static final List<String> NOISES = List.of(
            "buzz-high",
            "buzz-middle",
            "buzz-low",
            "buzz-voice3",
            "hiss-high",
            "hiss-middle",
            "hiss-low",
            "hiss-voice3");

    static final int HIGHEST_DIVISOR = 1023;

    private static final double CLOCK = 111_860;

    private static final double CONCERT_A = 440;
    private static final int A4 = 4 * 12 + 9;
    private static final List<String> SCALE = List.of("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B");
    private static final Pattern NOTE = Pattern.compile("([A-G])([#b]?)(\\d)");
    private static final Pattern FREQUENCY = Pattern.compile("(\\d{1,6}(?:\\.\\d{1,6})?)Hz");

    private Pitches() {}

    /** Names a divisor: as a note if that converts back exactly, or else as a frequency that does. */
    static String name(int divisor) {
        String note = noteName(nearestSemitone(divisor));
        long tenths = Math.round(10 * (CLOCK / divisor));
        return divisor(note).equals(OptionalInt.of(divisor)) ? note : tenths / 10 + "." + tenths % 10 + "Hz";
    }

    /** Returns a pitch's divisor; empty if the name is no pitch, or one that the sound chip can't reach. */
    static OptionalInt divisor(String name) {
        Matcher note = NOTE.matcher(name);
        if (note.matches()) {
            int accidental = note.group(2).isEmpty() ? 0 : note.group(2).equals("#") ? 1 : -1;
            int semitone = 12 * Integer.parseInt(note.group(3)) + SCALE.indexOf(note.group(1)) + accidental;
            return divisorOfSemitone(semitone);
        }
        Matcher frequency = FREQUENCY.matcher(name);
        return frequency.matches() ? divisorOf(Double.parseDouble(frequency.group(1))) : OptionalInt.empty();
    }

    /** Semitones count from C0. */
    static int nearestSemitone(int divisor) {
        return A4 + (int) Math.round(12 * Math.log(CLOCK / Math.max(1, divisor) / CONCERT_A) / Math.log(2));
    }

    static String noteName(int semitone) {
        return SCALE.get(semitone % 12) + semitone / 12;
    }

    static OptionalInt divisorOfSemitone(int semitone) {
        return divisorOf(CONCERT_A * Math.pow(2, (semitone - A4) / 12.0));
    }

    private static OptionalInt divisorOf(double frequency) {
        long divisor = Math.round(CLOCK / frequency);
        return divisor >= 1 && divisor <= HIGHEST_DIVISOR ? OptionalInt.of((int) divisor) : OptionalInt.empty();
    }
}
