package org.verbsmith.core.art.sound;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.verbsmith.core.agi.Sound.Note;

/** One voice's notes and rests by their starts, while they are being changed. */
final class VoiceLine {
    private final NavigableMap<Integer, Note> notes = new TreeMap<>();

    VoiceLine(List<Note> initial) {
        initial.forEach(note -> notes.put(end(), note));
    }

    List<Note> notes() {
        return List.copyOf(notes.values());
    }

    int end() {
        return notes.isEmpty()
                ? 0
                : notes.lastKey() + notes.lastEntry().getValue().ticks();
    }

    boolean endsInRest() {
        return !notes.isEmpty() && notes.lastEntry().getValue().isRest();
    }

    /** Writes a note over whatever is there. A voice plays one note at a time, so its neighbours are shortened. */
    void put(int start, Note note) {
        padTo(start);
        split(start);
        split(start + note.ticks());
        notes.subMap(start, start + note.ticks()).clear();
        notes.put(start, note);
    }

    /** Turns a note into silence, which joins the rests on either side. */
    void silence(int start, int end) {
        int from = Optional.ofNullable(notes.lowerEntry(start))
                .filter(before -> before.getValue().isRest())
                .map(Map.Entry::getKey)
                .orElse(start);
        int to = end
                + Optional.ofNullable(notes.get(end))
                        .filter(Note::isRest)
                        .map(Note::ticks)
                        .orElse(0);
        boolean joins = to - from <= SoundText.LONGEST_NOTE;
        put(joins ? from : start, Note.rest(joins ? to - from : end - start));
    }

    void padTo(int tick) {
        while (end() < tick) {
            notes.put(end(), Note.rest(Math.min(tick - end(), SoundText.LONGEST_NOTE)));
        }
    }

    void cutAt(int tick) {
        split(tick);
        notes.tailMap(tick).clear();
    }

    void trimRests() {
        while (endsInRest()) {
            notes.pollLastEntry();
        }
    }

    private void split(int tick) {
        Map.Entry<Integer, Note> entry = notes.lowerEntry(tick);
        if (entry != null && entry.getKey() + entry.getValue().ticks() > tick) {
            int start = entry.getKey();
            Note note = entry.getValue();
            notes.put(start, new Note(tick - start, note.pitch(), note.attenuation()));
            notes.put(tick, new Note(start + note.ticks() - tick, note.pitch(), note.attenuation()));
        }
    }
}
