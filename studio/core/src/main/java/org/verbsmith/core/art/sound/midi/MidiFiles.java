package org.verbsmith.core.art.sound.midi;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.sound.midi.InvalidMidiDataException;
import javax.sound.midi.MidiSystem;
import javax.sound.midi.Sequence;
import org.verbsmith.core.problem.InputException;

/** Opens a MIDI file. The JDK's reader takes a file that is cut short without a word, so its chunks are checked first. */
final class MidiFiles {
    private static final int MOST_MEGABYTES = 2;
    private static final int CHUNK_HEADER = 8;
    private static final int FILE_HEADER = CHUNK_HEADER + 6;
    /** Windows wraps a MIDI file in a RIFF header of this size, as {@code .rmi}. */
    private static final int RIFF_HEADER = 20;

    private MidiFiles() {}

    static Sequence read(Path file) {
        byte[] bytes = content(file);
        int start = tagAt(bytes, CHUNK_HEADER).equals("RMID") ? RIFF_HEADER : 0;
        if (!tagAt(bytes, start).equals("MThd")) {
            throw new InputException(file + " is not a MIDI file. Recorded sound, such as WAV or MP3, has no notes.");
        }
        byte[] midi = Arrays.copyOfRange(bytes, start, bytes.length);
        check(file, midi);
        try {
            Sequence sequence = MidiSystem.getSequence(new ByteArrayInputStream(midi));
            if (sequence.getResolution() == 0) {
                throw new InputException(file + " is damaged: it gives a beat no length.");
            }
            return sequence;
        } catch (InvalidMidiDataException | IOException e) {
            throw new InputException(file + " is damaged: its events can't be read.", e);
        }
    }

    private static byte[] content(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes((MOST_MEGABYTES << 20) + 1);
            if (bytes.length > MOST_MEGABYTES << 20) {
                throw new InputException(file + " is larger than " + MOST_MEGABYTES + " MB, the limit for MIDI.");
            }
            return bytes;
        } catch (IOException e) {
            throw InputException.cannot("read", file, e);
        }
    }

    private static void check(Path file, byte[] midi) {
        InputException cutShort = new InputException(file + " is cut short: not all of its tracks are there.");
        if (midi.length < FILE_HEADER) {
            throw cutShort;
        }
        ByteBuffer buffer = ByteBuffer.wrap(midi);
        int format = buffer.getChar(CHUNK_HEADER);
        if (format > 1) {
            throw new InputException(file + " is a MIDI file of format " + format + ". Save it as format 0 or 1.");
        }
        int tracksLeft = buffer.getChar(CHUNK_HEADER + 2);
        for (int at = 0; tracksLeft > 0; ) {
            int room = midi.length - at - CHUNK_HEADER;
            if (room < 0 || Integer.toUnsignedLong(buffer.getInt(at + 4)) > room) {
                throw cutShort;
            }
            tracksLeft -= tagAt(midi, at).equals("MTrk") ? 1 : 0;
            at += CHUNK_HEADER + buffer.getInt(at + 4);
        }
    }

    private static String tagAt(byte[] bytes, int offset) {
        return offset + 4 <= bytes.length ? new String(bytes, offset, 4, StandardCharsets.US_ASCII) : "";
    }
}
