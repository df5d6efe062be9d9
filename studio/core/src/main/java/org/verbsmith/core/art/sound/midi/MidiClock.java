package org.verbsmith.core.art.sound.midi;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import javax.sound.midi.MetaMessage;
import javax.sound.midi.MidiEvent;
import javax.sound.midi.Sequence;
import org.verbsmith.core.art.sound.Tempo;

/** Turns a MIDI file's times into sixtieths of a second, through all its changes of tempo. */
final class MidiClock {
    private static final int SET_TEMPO = 0x51;
    private static final double USUAL_SECONDS_PER_BEAT = 0.5;

    /** From a change of tempo until the next. */
    private record Stretch(double startSeconds, double secondsPerBeat) {}

    private final Sequence sequence;
    private final NavigableMap<Long, Stretch> stretches = new TreeMap<>();

    MidiClock(Sequence sequence, List<MidiEvent> eventsInOrder) {
        this.sequence = sequence;
        stretches.put(0L, new Stretch(0, USUAL_SECONDS_PER_BEAT));
        for (MidiEvent event : eventsInOrder) {
            if (event.getMessage() instanceof MetaMessage meta
                    && meta.getType() == SET_TEMPO
                    && meta.getData().length == 3) {
                double secondsPerBeat = new BigInteger(1, meta.getData()).doubleValue() / 1_000_000;
                stretches.put(event.getTick(), new Stretch(seconds(event.getTick()), secondsPerBeat));
            }
        }
    }

    int tickOf(long time) {
        return (int) Math.min(Integer.MAX_VALUE / 2, Math.round(seconds(time) * Tempo.TICKS_PER_SECOND));
    }

    Tempo tempoAt(long time) {
        return Tempo.nearest(60 / stretchAt(time).getValue().secondsPerBeat());
    }

    private double seconds(long time) {
        if (sequence.getDivisionType() != Sequence.PPQ) {
            // Such a file counts in parts of a film's frames, whatever the tempo.
            return time / ((double) sequence.getDivisionType() * sequence.getResolution());
        }
        Map.Entry<Long, Stretch> stretch = stretchAt(time);
        double beats = (double) (time - stretch.getKey()) / sequence.getResolution();
        return stretch.getValue().startSeconds() + beats * stretch.getValue().secondsPerBeat();
    }

    private Map.Entry<Long, Stretch> stretchAt(long time) {
        return Objects.requireNonNullElse(stretches.floorEntry(time), stretches.firstEntry());
    }
}
