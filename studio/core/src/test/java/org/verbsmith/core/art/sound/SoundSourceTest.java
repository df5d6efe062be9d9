package org.verbsmith.core.art.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.verbsmith.core.agi.Sound;

class SoundSourceTest {
    private static final String TUNE = """
            # A tune.
            [voice1] volume=12
              C4:30 Bb4:30   D4:30 # first bar
              rest:15 rest:15 440Hz:30

            # The bass.
            [voice2] volume=8
              C3:60
            """;

    private final SoundSource source = new SoundSource("tune.notes", TUNE);
    private final SoundDraft draft = source.read();
    private final List<TimedNote> notes = draft.notes();

    @Test
    void writingWhatWasReadChangesNothing() {
        assertThat(source.with(draft)).isEqualTo(TUNE);
    }

    @Test
    void aTransposedNoteChangesOneWord() {
        assertThat(replacing(0, notes.get(0).transposed(2))).isEqualTo(TUNE.replace("C4:30", "D4:30"));
    }

    @Test
    void aShortenedNoteKeepsItsSpellingAndMovesNoOther() {
        assertThat(replacing(1, notes.get(1).during(30, 50))).isEqualTo(TUNE.replace("Bb4:30", "Bb4:20 rest:10"));
    }

    @Test
    void aVolumeIsSetForOneNoteAndCanBeSetBack() {
        String quieter = replacing(1, notes.get(1).withVolume(5));

        assertThat(quieter).isEqualTo(TUNE.replace("Bb4:30   D4", "volume=5 Bb4:30   volume=12 D4"));
        assertThat(new SoundSource("", quieter).with(draft)).isEqualTo(TUNE);
    }

    @Test
    void aNoteDrawnOverAnotherShortensIt() {
        TimedNote over = new TimedNote(1, 20, 10, notes.get(0).pitch(), 8);

        assertThat(source.with(draft.replacing(List.of(), List.of(over))))
                .isEqualTo(TUNE.replace("C3:60", "C3:20 C4:10 C3:30"));
    }

    @Test
    void deletingTheLastNoteShortensTheSoundUnlessItEndsInSilence() {
        List<TimedNote> last = List.of(notes.get(3));

        assertThat(draft.replacing(last, List.of()).ticks()).isEqualTo(90);
        assertThat(draft.endingAt(240).replacing(last, List.of()).ticks()).isEqualTo(240);
    }

    @Test
    void aNewVoiceGoesAtTheEnd() {
        TimedNote hiss = new TimedNote(Sound.NOISE_VOICE, 6, 4, RollKeys.pitchOfNoise("hiss-low"), 9);

        assertThat(source.with(draft.replacing(List.of(), List.of(hiss))))
                .isEqualTo(TUNE + "[noise]\n    rest:6 volume=9 hiss-low:4\n");
    }

    @Test
    void aNewTempoKeepsEachNoteOnItsLine() {
        String faster = source.with(draft.retimed(Tempo.USUAL, new Tempo(180)));

        assertThat(faster)
                .isEqualTo("# tempo 180\n"
                        + TUNE.replace(":30", ":20").replace(":15", ":10").replace(":60", ":40"));
        assertThat(new SoundSource("", faster).read().tempo()).contains(new Tempo(180));
    }

    @Test
    void notesOnTheGridSurviveAnyTempoAndBack() {
        for (int beats = Tempo.SLOWEST; beats <= 300; beats++) {
            Tempo other = new Tempo(beats);
            assertThat(draft.retimed(Tempo.USUAL, other)
                            .retimed(other, Tempo.USUAL)
                            .sound())
                    .isEqualTo(draft.sound());
        }
    }

    @Test
    void everyKeyHasItsOwnPitch() {
        for (int key = RollKeys.TONES.lowest(); key <= RollKeys.TONES.highest(); key++) {
            assertThat(RollKeys.TONES.keyOf(RollKeys.TONES.pitchOf(key))).isEqualTo(key);
        }
    }

    @Test
    void aFaultyFileIsNotEdited() {
        assertThatThrownBy(() -> new SoundSource("tune.notes", "C4:30\nH4:2").read())
                .hasMessageContaining("tune.notes:2");
    }

    @Test
    void moreNotesThanAgiHoldsAreRefused() {
        List<TimedNote> many = IntStream.rangeClosed(0, SoundDraft.MOST_NOTES)
                .mapToObj(start -> new TimedNote(0, start, 1, 100, 9))
                .toList();

        assertThatThrownBy(() -> SoundDraft.BLANK.replacing(List.of(), many)).hasMessageContaining("holds 13,103");
    }

    @Test
    void anyRunOfEditsReadsBackAsItWasMadeAndKeepsTheComments() {
        Random random = new Random(3);
        SoundSource edited = source;
        for (int step = 0; step < 600; step++) {
            SoundDraft before = edited.read();
            List<TimedNote> removed = before.notes().stream()
                    .filter(note -> random.nextInt(40) == 0)
                    .toList();
            TimedNote added = new TimedNote(
                    random.nextInt(4),
                    random.nextInt(900),
                    1 + random.nextInt(20),
                    1 + random.nextInt(7),
                    random.nextInt(16));
            SoundDraft after = before.replacing(removed, List.of(added));
            edited = new SoundSource("", edited.with(after));

            assertThat(edited.read()).isEqualTo(after);
            assertThat(after.notes()).contains(added);
        }
        assertThat(edited.text()).contains("# A tune.\n", "# first bar\n", "\n\n# The bass.\n");
        assertThat(edited.text().lines()).allMatch(line -> line.length() < 140);
    }

    private String replacing(int note, TimedNote replacement) {
        return source.with(draft.replacing(List.of(notes.get(note)), List.of(replacement)));
    }
}
