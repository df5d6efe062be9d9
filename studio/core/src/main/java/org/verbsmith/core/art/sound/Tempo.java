package org.verbsmith.core.art.sound;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.verbsmith.core.problem.InputException;

/** A sound's beats per minute. Only the editor's grid needs this: a note's length is always in sixtieths of a second. */
public record Tempo(int beatsPerMinute) {
    public static final int SLOWEST = 20;
    public static final int FASTEST = 400;
    public static final Tempo USUAL = new Tempo(120);
    public static final int TICKS_PER_SECOND = 60;

    private static final double TICKS_PER_MINUTE = 60.0 * TICKS_PER_SECOND;
    private static final int SHORTEST_GUESSED_BEAT = 20;
    /** Divides a beat into both quarters and thirds. */
    private static final int FINEST_PARTS = 12;

    public Tempo {
        if (beatsPerMinute < SLOWEST || beatsPerMinute > FASTEST) {
            throw new InputException("A tempo is from " + SLOWEST + " to " + FASTEST + " beats a minute.");
        }
    }

    public static Tempo nearest(double beatsPerMinute) {
        return new Tempo((int) Math.max(SLOWEST, Math.min(FASTEST, Math.round(beatsPerMinute))));
    }

    /** Takes the commonest length of note, doubled until it is long enough for a beat. */
    public static Tempo guess(List<TimedNote> notes) {
        return notes.stream()
                .collect(Collectors.groupingBy(TimedNote::ticks, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(commonest -> {
                    int beat = commonest.getKey();
                    while (beat < SHORTEST_GUESSED_BEAT) {
                        beat *= 2;
                    }
                    return nearest(TICKS_PER_MINUTE / beat);
                })
                .orElse(USUAL);
    }

    public double ticksPerBeat() {
        return TICKS_PER_MINUTE / beatsPerMinute;
    }

    /** The same moment at another tempo. A moment on the grid stays on it, so that rounding doesn't add up. */
    int convert(int tick, Tempo other) {
        double beats = tick / ticksPerBeat();
        double onGrid = (double) Math.round(beats * FINEST_PARTS) / FINEST_PARTS;
        return (int) Math.round((Math.round(onGrid * ticksPerBeat()) == tick ? onGrid : beats) * other.ticksPerBeat());
    }
}
