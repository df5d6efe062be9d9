package org.verbsmith.core.art.sound;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.verbsmith.core.agi.Sound;
import org.verbsmith.core.art.sound.SoundText.Written;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.text.TomlDocuments;

/** A sound's text, which an edit changes word by word, so that comments and the layout stay. */
public record SoundSource(String file, String text) {
    private static final Pattern TEMPO = Pattern.compile("(?m)^# tempo (\\d{2,3})[ \\t]*$");

    /** Throws an {@link InputException} for a fault, since an edit could lose the faulty word. */
    public SoundDraft read() {
        List<Problem> problems = new ArrayList<>();
        Sound sound = SoundText.parse(file, text, problems);
        TomlDocuments.refuseIfAny(problems);
        return new SoundDraft(sound, tempo());
    }

    /** The text for a draft. */
    public String with(SoundDraft draft) {
        WordChanges changes = new WordChanges(text);
        List<List<Written>> words = SoundText.wordsByVoice(file, text, new ArrayList<>());
        for (int voice = 0; voice < Sound.VOICES; voice++) {
            new VoiceRewriter(voice, words.get(voice), changes)
                    .write(draft.sound().voices().get(voice));
        }
        String notes = changes.apply();
        return draft.tempo()
                .filter(wanted -> !tempo().equals(Optional.of(wanted)))
                .map(wanted -> withTempo(notes, wanted))
                .orElse(notes);
    }

    private Optional<Tempo> tempo() {
        return TEMPO.matcher(text).results().findFirst().map(line -> Tempo.nearest(Integer.parseInt(line.group(1))));
    }

    private static String withTempo(String text, Tempo tempo) {
        String line = "# tempo " + tempo.beatsPerMinute();
        Matcher present = TEMPO.matcher(text);
        return present.find() ? present.replaceFirst(line) : line + "\n" + text;
    }
}
