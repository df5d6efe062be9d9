package org.verbsmith.core.art.sound.midi;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import org.verbsmith.core.agi.Sound;
import org.verbsmith.core.art.sound.RollKeys;
import org.verbsmith.core.art.sound.SoundDraft;
import org.verbsmith.core.art.sound.TimedNote;
import org.verbsmith.core.art.sound.midi.MidiPart.Played;

/**
 * Shares notes out among the voices. Each of the three busiest parts gets a voice for its outer line. Chords and further
 * parts take any spare voice, and then fill the silences.
 */
final class Arranger {
    private static final int TONE_VOICES = 3;
    /** The MIDI key of C0, from which {@link RollKeys} counts. */
    private static final int C0 = 12;
    /** Leaves room for the louder moment with which AGI starts a tone. */
    private static final int LOUDEST_VOLUME = 12;
    /** Noise seems louder than a tone. */
    private static final int DRUMS_QUIETER = 2;

    private static final int BEATS_OF_LAST_SILENCE = 4;
    private static final Comparator<Played> LOWEST = Comparator.comparingInt(Played::key);
    private static final Comparator<Played> HIGHEST = LOWEST.reversed();

    private final MidiSong song;
    private final List<MidiPart> parts;
    private final double loudest;
    private final List<TimedNote> notes = new ArrayList<>();
    private final List<String> losses = new ArrayList<>();
    private int raised;
    private int lowered;

    Arranger(MidiSong song, List<MidiPart> parts) {
        this.song = song;
        this.parts = parts;
        loudest = parts.stream()
                .flatMap(part -> part.notes().stream())
                .mapToDouble(Played::level)
                .max()
                .orElseThrow();
    }

    Arrangement arrange() {
        List<MelodyLine> lines = lines();
        for (int voice = 0; voice < lines.size(); voice++) {
            for (Played note : lines.get(voice).notes()) {
                notes.add(new TimedNote(voice, note.start(), note.end() - note.start(), pitch(note), volume(note, 0)));
            }
        }
        addDrums();
        tell(raised, "Below A2, the lowest that the chip plays, and so raised by octaves: %s.");
        tell(lowered, "Above B8, and so lowered by octaves: %s.");
        if (song.hasEffects()) {
            losses.add("Pitch bends and the pedal are left out.");
        }
        SoundDraft draft = SoundDraft.BLANK.withTempo(song.tempo()).replacing(List.of(), notes);
        // The silence that completes the last bar matters to music that repeats.
        int silence = Math.min(song.ticks(), SoundDraft.LONGEST) - draft.ticks();
        boolean keepsSilence =
                silence > 0 && silence <= BEATS_OF_LAST_SILENCE * song.tempo().ticksPerBeat();
        return new Arrangement(keepsSilence ? draft.endingAt(draft.ticks() + silence) : draft, List.copyOf(losses));
    }

    private List<MelodyLine> lines() {
        List<MidiPart> tuned = parts.stream()
                .filter(part -> !part.drums())
                .sorted(Comparator.comparingInt(part -> -part.notes().size()))
                .toList();
        List<List<Played>> pools = tuned.stream()
                .<List<Played>>map(part -> new ArrayList<>(part.notes()))
                .toList();
        List<MelodyLine> lines = new ArrayList<>();
        List<List<Played>> leading = pools.stream()
                .limit(TONE_VOICES)
                .sorted(Comparator.comparingDouble(
                        pool -> -pool.stream().mapToInt(Played::key).average().orElse(0)))
                .toList();
        for (List<Played> pool : leading) {
            boolean isBass = !lines.isEmpty() && lines.size() == leading.size() - 1;
            lines.add(MelodyLine.takeFrom(pool, isBass ? LOWEST : HIGHEST));
        }
        while (!pools.isEmpty() && lines.size() < TONE_VOICES) {
            List<Played> fullest = Collections.max(pools, Comparator.comparingInt(List::size));
            lines.add(MelodyLine.takeFrom(fullest, lines.size() == 1 ? LOWEST : HIGHEST));
        }
        for (int index = 0; index < tuned.size(); index++) {
            fillSilences(lines, tuned.get(index), pools.get(index));
        }
        lines.sort(Comparator.comparingDouble(line -> -line.meanKey()));
        return lines;
    }

    private void fillSilences(List<MelodyLine> lines, MidiPart part, List<Played> left) {
        left.removeIf(note -> lines.stream().anyMatch(line -> line.fit(note)));
        if (!left.isEmpty()) {
            losses.add("%s: %d of %s dropped, since only three sound at once."
                    .formatted(part.name(), left.size(), counted(part.notes().size())));
        }
    }

    private void addDrums() {
        List<Played> strokes = parts.stream()
                .filter(MidiPart::drums)
                .flatMap(part -> part.notes().stream())
                .toList();
        NavigableMap<Integer, Played> played = strokes.stream()
                .collect(Collectors.toMap(
                        Played::start,
                        stroke -> stroke,
                        BinaryOperator.minBy(Comparator.comparing(stroke -> Drum.of(stroke.key()))),
                        TreeMap::new));
        played.forEach((start, stroke) -> {
            Drum drum = Drum.of(stroke.key());
            int room = Objects.requireNonNullElse(played.higherKey(start), Integer.MAX_VALUE) - start;
            int ticks = Math.min(drum.ticks(), Math.max(1, room - 1));
            notes.add(new TimedNote(Sound.NOISE_VOICE, start, ticks, drum.noise(), volume(stroke, DRUMS_QUIETER)));
        });
        tell(strokes.size() - played.size(), "Drums: %s dropped, since only one noise sounds at once.");
    }

    private int pitch(Played note) {
        int key = note.key() - C0;
        int lowest = RollKeys.TONES.lowest();
        int highest = RollKeys.TONES.highest();
        if (key < lowest) {
            raised++;
            key = lowest + Math.floorMod(key - lowest, RollKeys.OCTAVE);
        } else if (key > highest) {
            lowered++;
            key = highest - Math.floorMod(highest - key, RollKeys.OCTAVE);
        }
        return RollKeys.TONES.pitchOf(key);
    }

    /** MIDI's loudness goes with the square of the level, and a step of volume is 2 dB. */
    private int volume(Played note, int quieter) {
        double steps = loudest == 0 ? 0 : 20 * Math.log10(loudest / note.level());
        return (int) Math.max(1, LOUDEST_VOLUME - quieter - Math.rint(steps));
    }

    private void tell(int count, String sentence) {
        if (count > 0) {
            losses.add(sentence.replace("%s", counted(count)));
        }
    }

    private static String counted(int count) {
        return count + (count == 1 ? " note" : " notes");
    }
}
