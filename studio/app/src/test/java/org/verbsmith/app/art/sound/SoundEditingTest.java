package org.verbsmith.app.art.sound;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.Test;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.session.Sessions;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.agi.Sound;
import org.verbsmith.core.art.sound.SoundDraft;
import org.verbsmith.core.art.sound.edit.SoundFiles;
import org.verbsmith.core.play.Audio;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.core.project.template.NewProject;
import org.verbsmith.engine.opcode.AgiVersion;

class SoundEditingTest {
    private static final String PATH = "sounds/002.notes";
    private static final int A4 = 57;

    private final List<String> errors = new ArrayList<>();
    private final List<Sound> heard = new ArrayList<>();
    private final Audio speaker = new Audio() {
        @Override
        public void play(Sound played, int attenuation) {
            heard.add(played);
        }

        @Override
        public void stop() {}
    };
    private final Session session = new Session(
            Build.of(SoundFiles.add(NewProject.titled("Test"), "", SoundDraft.BLANK)), Sessions.IMMEDIATE, errors::add);
    private final SoundEditing sound = new SoundEditing(
            session, new SimpleBooleanProperty(true), PATH, speaker, new SimpleObjectProperty<>(List.of()));
    private final NoteGestures gestures = new NoteGestures(sound);

    @Test
    void aDrawnNoteSnapsIsHeardAndCanBeUndone() {
        drag(17, A4, 17, A4);

        assertThat(notes()).isEqualTo("[voice1] rest:15 volume=12 A4:15");
        assertThat(hertz(lastHeard())).isBetween(430, 450);
        session.undo();
        assertThat(sound.notes.get()).isEmpty();
        assertThat(sound.selection.get()).isEmpty();
    }

    @Test
    void aNoteIsDrawnLongMovedResizedAndDeleted() {
        drag(1, A4, 55, A4);
        assertThat(notes()).endsWith("A4:60");
        drag(10, A4, 41, A4 + 3);
        assertThat(notes()).endsWith("rest:30 C5:60");
        drag(89, A4 + 3, 60, A4);
        assertThat(notes()).endsWith("rest:30 C5:30");
        gestures.pressOnVolumes(new NoteGestures.Spot(40, 4));
        gestures.release();
        assertThat(notes()).isEqualTo("[voice1] volume=4 rest:30 C5:30");
        gestures.pressToErase(new NoteGestures.Spot(40, A4 + 3));
        gestures.release();
        assertThat(notes()).isEqualTo("[voice1]");
    }

    @Test
    void aSelectionIsCopiedToAnotherVoiceAndTransposedAsFarAsItCanGo() {
        drag(0, A4, 0, A4);
        drag(15, A4 + 2, 15, A4 + 2);
        drag(30, A4 + 9, 30, A4 + 9);
        gestures.selects.set(true);
        drag(0, A4 - 1, 44, A4 + 3);
        sound.copy();
        sound.chooseVoice(1);
        sound.playback.moveHead(30);
        sound.paste();
        sound.move(0, -40);

        assertThat(notes()).endsWith("[voice2] rest:30 volume=12 A2:15 B2:15");
    }

    @Test
    void repeatsStayOnAGridOfHalfTicks() {
        sound.snap.set(SoundEditing.Snap.SIXTEENTH);
        drag(0, A4, 0, A4);
        for (int copy = 0; copy < 3; copy++) {
            sound.duplicate();
        }

        assertThat(notes()).endsWith("A4:8 A4:7 A4:8 A4:7");
    }

    @Test
    void muteAndSoloChooseWhatIsHeardFromThePlayHead() {
        drag(0, A4, 59, A4);
        sound.chooseVoice(1);
        drag(0, A4 + 12, 59, A4);
        sound.playback.moveHead(30);
        sound.playback.muted.get(0).set(true);
        sound.playback.toggle();
        assertThat(new SoundDraft(lastHeard(), Optional.empty()).ticks()).isEqualTo(30);
        assertThat(hertz(lastHeard())).isBetween(870, 890);

        sound.playback.soloed.get(0).set(true);
        assertThat(hertz(lastHeard())).isBetween(430, 450);
    }

    @Test
    void playingEndsWithTheSoundOrRepeats() {
        drag(0, A4, 59, A4);
        AtomicLong nanos = new AtomicLong();
        SoundPlayback playback =
                new SoundPlayback(speaker, sound.draft.value(), () -> AgiVersion.DEFAULT_V2, nanos::get);
        playback.repeats.set(true);
        playback.toggle();
        nanos.addAndGet(1_010_000_000);
        playback.advance();
        assertThat(playback.position.get()).isZero();
        assertThat(playback.playing.get()).isTrue();

        playback.repeats.set(false);
        nanos.addAndGet(1_010_000_000);
        playback.advance();
        assertThat(playback.playing.get()).isFalse();
    }

    @Test
    void bytesOpenButAreNotEdited() {
        session.edit("adding bytes", project -> project.withBytes("sounds/009.bin", Bytes.of(new byte[] {1, 0, 0, 0})));
        SoundEditing stored = new SoundEditing(
                session,
                new SimpleBooleanProperty(true),
                "sounds/009.bin",
                speaker,
                new SimpleObjectProperty<>(List.of()));

        assertThat(stored.draft.readable().getValue()).isTrue();
        assertThat(stored.draft.edit("ending", draft -> draft.endingAt(5))).isFalse();
        assertThat(errors).singleElement().asString().contains("stored as bytes");
    }

    private void drag(double fromTick, int fromKey, double toTick, int toKey) {
        gestures.press(new NoteGestures.Spot(fromTick, fromKey), 4, false);
        gestures.dragTo(new NoteGestures.Spot(toTick, toKey));
        gestures.release();
    }

    private String notes() {
        return session.project()
                .getValue()
                .text(PATH)
                .orElseThrow()
                .replace("# tempo 120", "")
                .replaceAll("\\s+", " ")
                .strip();
    }

    private Sound lastHeard() {
        return heard.get(heard.size() - 1);
    }

    /** Counts the rising edges in the first sixth of a second of samples. */
    private static int hertz(Sound played) {
        Synthesizer synthesizer = new Synthesizer(played, 0);
        int rises = 0;
        short last = 0;
        for (int tick = 0; tick < 10; tick++) {
            for (short sample : synthesizer.nextTick()) {
                rises += last <= 0 && sample > 0 ? 1 : 0;
                last = sample;
            }
        }
        return 6 * rises;
    }
}
