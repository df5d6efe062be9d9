package org.verbsmith.core.art.sound.midi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import javax.sound.midi.InvalidMidiDataException;
import javax.sound.midi.MetaMessage;
import javax.sound.midi.MidiEvent;
import javax.sound.midi.MidiSystem;
import javax.sound.midi.Sequence;
import javax.sound.midi.ShortMessage;
import javax.sound.midi.Track;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verbsmith.core.art.sound.SoundText;
import org.verbsmith.core.problem.InputException;

class MidiImportTest {
    private static final int BEAT = 480;

    @TempDir
    Path folder;

    private Sequence sequence;

    @BeforeEach
    void startASequence() throws InvalidMidiDataException {
        sequence = new Sequence(Sequence.PPQ, BEAT);
    }

    @Test
    void bothFormatsGiveTheSameSound() throws Exception {
        Track only = sequence.createTrack();
        play(only, 0, 0, 1, 72);
        play(only, 1, 0, 2, 48);
        String ofFormat0 = text(write(0));
        startASequence();
        play(sequence.createTrack(), 1, 0, 2, 48);
        play(sequence.createTrack(), 0, 0, 1, 72);

        assertThat(text(write(1))).isEqualTo(ofFormat0).isEqualTo("[voice1] volume=12 C5:30 [voice2] volume=12 C3:60");
    }

    @Test
    void aTempoInOneTrackTimesTheOthers() throws Exception {
        sequence.createTrack().add(new MidiEvent(new MetaMessage(0x51, new byte[] {0x0F, 0x42, 0x40}, 3), BEAT));
        Track tune = sequence.createTrack();
        play(tune, 0, 0, 1, 60);
        play(tune, 0, 1, 2, 62);

        assertThat(text(write(1))).isEqualTo("[voice1] volume=12 C4:30 D4:60");
    }

    @Test
    void filmTimeIgnoresBeats() throws Exception {
        sequence = new Sequence(Sequence.SMPTE_24, 40);
        play(sequence.createTrack(), 0, 0, 2, 60);

        assertThat(text(write(0))).endsWith("C4:60");
    }

    @Test
    void aVelocityOfZeroEndsANoteAndALowOneIsQuiet() throws Exception {
        Track track = sequence.createTrack();
        send(track, ShortMessage.NOTE_ON, 0, 60, 100, 0);
        send(track, ShortMessage.NOTE_ON, 0, 60, 0, 1);
        send(track, ShortMessage.NOTE_ON, 0, 62, 50, 2);
        track.add(new MidiEvent(new MetaMessage(0x2F, new byte[0], 0), 3 * BEAT));

        assertThat(text(write(0))).isEqualTo("[voice1] volume=12 C4:30 rest:30 volume=6 D4:30");
    }

    @Test
    void aChordOfFourKeepsItsOuterNotesAndTellsOfTheLoss() throws Exception {
        play(sequence.createTrack(), 0, 0, 1, 48, 64, 67, 72);
        Path file = write(0);

        assertThat(text(file).replace(" volume=12", "")).isEqualTo("[voice1] C5:30 [voice2] G4:30 [voice3] C3:30");
        assertThat(arrange(file).losses())
                .containsExactly("Channel 1: 1 of 4 notes dropped, since only three sound at once.");
    }

    @Test
    void aFourthPartFillsSilencesAndCanBeChosenInstead() throws Exception {
        for (int part = 0; part < 4; part++) {
            Track track = sequence.createTrack();
            track.add(new MidiEvent(new MetaMessage(3, new byte[] {(byte) ('A' + part)}, 1), 0));
            play(track, part, 0, 1, 80 - 5 * part);
            play(track, part, 1 + part, 2 + part, 80 - 5 * part);
        }
        MidiSong song = MidiSong.read(write(1));

        assertThat(Arrangement.of(song, song.parts()).losses())
                .containsExactly("D: 1 of 2 notes dropped, since only three sound at once.");
        assertThat(Arrangement.of(song, song.parts().subList(1, 4)).losses()).isEmpty();
    }

    @Test
    void aHeldMelodyIsNotCutByItsAccompaniment() throws Exception {
        Track piano = sequence.createTrack();
        play(piano, 0, 0, 4, 72);
        play(piano, 0, 1, 2, 52);

        assertThat(text(write(0)).replace(" volume=12", "")).isEqualTo("[voice1] C5:120 [voice2] rest:30 E3:30");
    }

    @Test
    void drumsBecomeNoiseAndLowNotesRise() throws Exception {
        Track track = sequence.createTrack();
        play(track, 9, 0, 1, 42, 38);
        play(track, 0, 0, 1, 28);
        Path file = write(0);

        assertThat(text(file)).isEqualTo("[voice1] volume=12 E3:30 [noise] volume=10 hiss-middle:6");
        assertThat(arrange(file).losses())
                .containsExactly(
                        "Drums: 1 note dropped, since only one noise sounds at once.",
                        "Below A2, the lowest that the chip plays, and so raised by octaves: 1 note.");
    }

    @Test
    void aRiffWrapperAndPaddingChangeNothing() throws Exception {
        play(sequence.createTrack(), 0, 0, 1, 60);
        Path file = write(0);
        ByteArrayOutputStream wrapped = new ByteArrayOutputStream();
        wrapped.write("RIFF....RMIDdata....".getBytes(StandardCharsets.US_ASCII));
        wrapped.write(Files.readAllBytes(file));
        wrapped.write(new byte[] {0x1A, 0x1A, 0});

        assertThat(text(Files.write(folder.resolve("song.rmi"), wrapped.toByteArray())))
                .isEqualTo(text(file));
    }

    @Test
    void badFilesAreRefusedWithTheCause() throws Exception {
        Track track = sequence.createTrack();
        assertRefused(Files.readAllBytes(write(1)), "has no notes");
        play(track, 0, 0, 1, 60);
        byte[] whole = Files.readAllBytes(write(1));
        for (int length = 4; length < whole.length; length++) {
            assertRefused(Arrays.copyOf(whole, length), "is cut short");
        }
        assertRefused(new byte[0], "not a MIDI file");
        assertRefused("RIFF....WAVEfmt ".getBytes(StandardCharsets.US_ASCII), "not a MIDI file");
        assertRefused(Arrays.copyOf(whole, 3 << 20), "larger than 2 MB");
        whole[9] = 2;
        assertRefused(whole, "format 2");
        play(track, 0, 2200, 2201, 60);
        assertRefused(Files.readAllBytes(write(1)), "longer than 18 minutes");
    }

    @Test
    void aDamagedFileGivesASoundOrASentence() throws Exception {
        Track track = sequence.createTrack();
        track.add(new MidiEvent(new MetaMessage(0x51, new byte[] {7, 0, 0}, 3), 0));
        play(track, 0, 0, 1, 60, 64);
        play(track, 9, 1, 2, 36);
        byte[] whole = Files.readAllBytes(write(0));
        Random random = new Random(5);
        for (int trial = 0; trial < 1500; trial++) {
            byte[] damaged = whole.clone();
            damaged[random.nextInt(whole.length)] = (byte) random.nextInt();
            Path file = Files.write(folder.resolve("damaged.mid"), damaged);
            try {
                assertThat(arrange(file).draft().notes()).isNotEmpty();
            } catch (InputException refused) {
                assertThat(refused).hasMessageStartingWith(file.toString());
            }
        }
    }

    private void assertRefused(byte[] content, String cause) throws IOException {
        Path file = Files.write(folder.resolve("bad.mid"), content);
        assertThatThrownBy(() -> MidiSong.read(file))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }

    private static void play(Track track, int channel, int fromBeat, int toBeat, int... keys)
            throws InvalidMidiDataException {
        for (int key : keys) {
            send(track, ShortMessage.NOTE_ON, channel, key, 100, fromBeat);
            send(track, ShortMessage.NOTE_OFF, channel, key, 0, toBeat);
        }
    }

    private static void send(Track track, int command, int channel, int key, int velocity, long beat)
            throws InvalidMidiDataException {
        track.add(new MidiEvent(new ShortMessage(command, channel, key, velocity), beat * BEAT));
    }

    private Path write(int format) throws IOException {
        Path file = folder.resolve("song.mid");
        MidiSystem.write(sequence, format, file.toFile());
        return file;
    }

    private static Arrangement arrange(Path file) {
        MidiSong song = MidiSong.read(file);
        return Arrangement.of(song, song.parts());
    }

    private static String text(Path file) {
        return SoundText.format(arrange(file).draft().sound())
                .replaceAll("\\s+", " ")
                .strip();
    }
}
