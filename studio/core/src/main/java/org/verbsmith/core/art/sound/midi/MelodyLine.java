package org.verbsmith.core.art.sound.midi;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.verbsmith.core.art.sound.midi.MidiPart.Played;

/** Notes of which no two sound together, as one voice can play them. */
final class MelodyLine {
    /** A note that overlaps the next by no more than this part of itself is only played legato. */
    private static final int LEGATO_PART = 4;

    private final NavigableMap<Integer, Played> notes = new TreeMap<>();

    /** Moves a line out of some notes. Of two that sound together, it takes the one whose key is {@code preferred}. */
    static MelodyLine takeFrom(List<Played> pool, Comparator<Played> preferred) {
        MelodyLine line = new MelodyLine();
        List<Played> left = new ArrayList<>();
        pool.sort(Comparator.comparingInt(Played::start).thenComparing(preferred));
        for (Played note : pool) {
            Optional<Played> sounding = line.soundingAt(note.start());
            if (sounding.isEmpty() || givesWay(sounding.get(), note, preferred)) {
                sounding.ifPresent(old -> line.notes.put(old.start(), old.until(note.start())));
                line.notes.put(note.start(), note);
            } else {
                left.add(note);
            }
        }
        pool.clear();
        pool.addAll(left);
        return line;
    }

    /** Adds a note if the voice is free for at least the first half of it. */
    boolean fit(Played note) {
        int end = Math.min(note.end(), Objects.requireNonNullElse(notes.ceilingKey(note.start()), note.end()));
        boolean fits = soundingAt(note.start()).isEmpty() && 2 * (end - note.start()) >= note.end() - note.start();
        if (fits) {
            notes.put(note.start(), note.until(end));
        }
        return fits;
    }

    List<Played> notes() {
        return List.copyOf(notes.values());
    }

    double meanKey() {
        return notes.values().stream().mapToInt(Played::key).average().orElse(0);
    }

    private Optional<Played> soundingAt(int tick) {
        return Optional.ofNullable(notes.floorEntry(tick))
                .map(Map.Entry::getValue)
                .filter(note -> note.end() > tick);
    }

    private static boolean givesWay(Played old, Played next, Comparator<Played> preferred) {
        boolean legato = LEGATO_PART * (old.end() - next.start()) <= old.end() - old.start();
        return old.start() < next.start() && (legato || preferred.compare(next, old) <= 0);
    }
}
