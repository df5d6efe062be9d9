package org.verbsmith.core.art.sound;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.verbsmith.core.agi.Sound;
import org.verbsmith.core.agi.Sound.Note;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.text.TextWord;

/** A sound as text: {@code [voice1] volume=12 C4:30 rest:6}, where a length is in sixtieths of a second. */
public final class SoundText {
    static final List<String> HEADINGS = List.of("[voice1]", "[voice2]", "[voice3]", "[noise]");
    static final int LONGEST_NOTE = 0xFFFE;

    private static final Pattern VOLUME = Pattern.compile("volume=(1[0-5]|\\d)");
    private static final Pattern NOTE = Pattern.compile("([^:]+):(\\d{1,5})");
    private static final String REST = "rest";
    /** A word of the text: a note, a volume, or else a heading. */
    record Written(TextWord word, Optional<Note> note, OptionalInt attenuation) {}

    private final List<Problem> problems;
    private final List<List<Written>> voices =
            Stream.<List<Written>>generate(ArrayList::new).limit(Sound.VOICES).toList();
    private final int[] attenuations = new int[Sound.VOICES];
    private int voice;

    private SoundText(List<Problem> problems) {
        this.problems = problems;
    }

    public static String format(Sound sound) {
        return new SoundSource("", "").with(new SoundDraft(sound, Optional.empty()));
    }

    /** Parses a sound. A faulty note is reported and left out. */
    public static Sound parse(String file, String text, List<Problem> problems) {
        return new Sound(wordsByVoice(file, text, problems).stream()
                .map(words ->
                        words.stream().flatMap(word -> word.note().stream()).toList())
                .toList());
    }

    static List<List<Written>> wordsByVoice(String file, String text, List<Problem> problems) {
        SoundText parser = new SoundText(problems);
        TextWord.split(file, text, problems).forEach(parser::take);
        return parser.voices;
    }

    static String word(int voice, Note note) {
        return (note.isRest() ? REST : RollKeys.of(voice).nameOfPitch(note.pitch())) + ":" + note.ticks();
    }

    static String volume(int attenuation) {
        return "volume=" + (Note.SILENT - attenuation);
    }

    private void take(TextWord token) {
        Matcher volume = VOLUME.matcher(token.text());
        Matcher note = NOTE.matcher(token.text());
        if (HEADINGS.contains(token.text())) {
            voice = HEADINGS.indexOf(token.text());
            voices.get(voice).add(new Written(token, Optional.empty(), OptionalInt.empty()));
        } else if (volume.matches()) {
            attenuations[voice] = Note.SILENT - Integer.parseInt(volume.group(1));
            voices.get(voice).add(new Written(token, Optional.empty(), OptionalInt.of(attenuations[voice])));
        } else if (note.matches()) {
            note(token, note.group(1), Integer.parseInt(note.group(2)));
        } else {
            problems.add(token.unexpected(
                    "a note such as C4:30, volume=0 to volume=15, or one of " + String.join(", ", HEADINGS)));
        }
    }

    private void add(TextWord token, Note note) {
        voices.get(voice).add(new Written(token, Optional.of(note), OptionalInt.empty()));
    }

    private void note(TextWord token, String name, int ticks) {
        boolean noise = voice == Sound.NOISE_VOICE;
        int pitch = noise ? Pitches.NOISES.indexOf(name) : Pitches.divisor(name).orElse(-1);
        if (ticks < 1 || ticks > LONGEST_NOTE) {
            problems.add(token.error("A note lasts from 1 to " + LONGEST_NOTE + " sixtieths of a second."));
        } else if (name.equals(REST)) {
            add(token, Note.rest(ticks));
        } else if (pitch >= 0) {
            add(token, new Note(ticks, pitch, attenuations[voice]));
        } else {
            problems.add(token.unexpected(
                    noise
                            ? "rest or one of " + String.join(", ", Pitches.NOISES)
                            : "rest, a note from A2 up, or a frequency from 109.3Hz up"));
        }
    }
}
