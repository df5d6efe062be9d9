package org.verbsmith.core.art.sound.midi;

import java.util.List;

/** The notes of one channel in one track, in the order of their starts. */
public record MidiPart(String name, boolean drums, List<Played> notes) {
    /**
     * One note, timed in sixtieths of a second.
     *
     * @param key 60 is middle C
     * @param level from 0 to 1: the note's velocity, scaled by its channel's volume
     */
    public record Played(int start, int end, int key, double level) {
        Played until(int newEnd) {
            return new Played(start, newEnd, key, level);
        }
    }
}
