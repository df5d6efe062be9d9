package org.verbsmith.core.export.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.verbsmith.core.agi.Sound;
import org.verbsmith.engine.host.PackMemory;
import org.verbsmith.engine.host.Speaker;
import org.verbsmith.engine.opcode.AgiVersion;

/** Converts sounds to and from the form that {@link Speaker} describes. */
public final class SoundEncoder {
    /** From 2.903 on, what is added to a tone's attenuation tick by tick: pairs of an amount and its ticks. */
    private static final int[] ATTACK = {-2, 1, -3, 1, -2, 1, -1, 1};

    private static final int[] DECAY_V2 = {0, 2, 1, 4, 2, 8, 3, 7, 4, 4, 5, 4, 6, 5};
    private static final int[] DECAY_V3 = {0, 5, 1, 6, 2, 10, 3, 8, 4, 5, 5, 5, 6, 5};
    private static final int[] RELEASE = {7, 4, 8, 4, 9, 4, 10, 4, 11, 6, 12, 6, 13, Integer.MAX_VALUE};
    private static final int[] FLAT = {0, Integer.MAX_VALUE};
    private static final int HEADER_INTS = Speaker.VOICES + 1;

    private SoundEncoder() {}

    /** Reads a sound back, with its decay worked in. */
    public static Sound decode(PackMemory pack, int address) {
        return decode(offset -> pack.intAt(address + offset));
    }

    /** A sound as a game of some version plays it, with its decay worked in. */
    public static Sound asPlayed(Sound sound, AgiVersion version) {
        int[] encoded = encode(sound, version);
        return decode(offset -> encoded[offset / Integer.BYTES]);
    }

    private static Sound decode(IntUnaryOperator intAt) {
        List<List<Sound.Note>> voices = new ArrayList<>();
        for (int voice = 0; voice < Speaker.VOICES; voice++) {
            List<Sound.Note> notes = new ArrayList<>();
            for (int at = intAt.applyAsInt(4 * voice); intAt.applyAsInt(at) != 0; at += 4) {
                int note = intAt.applyAsInt(at);
                notes.add(new Sound.Note(
                        note & 0xFFFF, note >> Speaker.PITCH_SHIFT & 0x3FF, note >>> Speaker.ATTENUATION_SHIFT));
            }
            voices.add(notes);
        }
        return new Sound(voices);
    }

    static int[] encode(Sound sound, AgiVersion version) {
        int[] header = new int[HEADER_INTS];
        IntStream.Builder notes = IntStream.builder();
        int length = HEADER_INTS;
        for (int voice = 0; voice < Speaker.VOICES; voice++) {
            boolean tone = voice != Sound.NOISE_VOICE;
            int[] envelope = tone && version.notesDecay() ? envelope(version) : FLAT;
            List<Sound.Note> played = sound.voices().get(voice);
            header[voice] = 4 * length++;
            header[Speaker.LENGTH_FIELD] = Math.max(
                    header[Speaker.LENGTH_FIELD],
                    played.stream().mapToInt(Sound.Note::ticks).sum());
            for (Sound.Note note : played) {
                boolean rest = note.attenuation() == Speaker.SILENT || (tone && note.pitch() == 0);
                // A silent note keeps its pitch, which the noise may be following.
                length += rest
                        ? add(notes, new Sound.Note(note.ticks(), note.pitch(), Speaker.SILENT), FLAT)
                        : add(notes, note, envelope);
            }
            notes.add(0);
        }
        return IntStream.concat(IntStream.of(header), notes.build()).toArray();
    }

    /** Adds a note for each stage of the envelope that the note lasts into, and returns how many. */
    private static int add(IntStream.Builder notes, Sound.Note note, int[] envelope) {
        int stages = 0;
        for (int left = note.ticks(); left > 0; stages++) {
            int attenuation = Math.max(0, Math.min(note.attenuation() + envelope[2 * stages], Speaker.SILENT));
            int ticks = Math.min(left, envelope[2 * stages + 1]);
            notes.add(ticks | note.pitch() << Speaker.PITCH_SHIFT | attenuation << Speaker.ATTENUATION_SHIFT);
            left -= ticks;
        }
        return stages;
    }

    private static int[] envelope(AgiVersion version) {
        return Stream.of(ATTACK, version.isV3() ? DECAY_V3 : DECAY_V2, RELEASE)
                .flatMapToInt(IntStream::of)
                .toArray();
    }
}
