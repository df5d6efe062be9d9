package org.verbsmith.core.art.sound;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.verbsmith.core.agi.Sound.Note;
import org.verbsmith.core.art.sound.SoundText.Written;

/** Writes a voice's new notes in the places of its old ones. Each goes where the text has reached the same moment. */
final class VoiceRewriter {
    private final int voice;
    private final List<Written> words;
    private final WordChanges changes;
    /** The attenuation that the new text has in force. */
    private int attenuation;

    VoiceRewriter(int voice, List<Written> words, WordChanges changes) {
        this.voice = voice;
        this.words = words;
        this.changes = changes;
    }

    void write(List<Note> notes) {
        if (words.isEmpty()) {
            if (!notes.isEmpty()) {
                changes.append(SoundText.HEADINGS.get(voice), spelled(notes, Optional.empty()));
            }
            return;
        }
        if (notes.equals(oldNotes())) {
            return;
        }
        List<List<Note>> shares = shareOut(notes);
        int oldAttenuation = 0;
        for (int index = 0; index < words.size(); index++) {
            Written word = words.get(index);
            List<String> replacement = new ArrayList<>();
            if (word.attenuation().isPresent()) {
                replacement.addAll(volume(index, shares, oldAttenuation));
                oldAttenuation = word.attenuation().getAsInt();
            } else if (word.note().isEmpty()) {
                replacement.add(word.word().text());
            }
            replacement.addAll(spelled(shares.get(index), Optional.of(word)));
            changes.replace(word.word(), replacement);
        }
    }

    /** The new notes that go in each word's place. A voice without notes gets them all after its last word. */
    private List<List<Note>> shareOut(List<Note> notes) {
        List<List<Note>> shares =
                Stream.<List<Note>>generate(ArrayList::new).limit(words.size()).toList();
        List<Integer> places = IntStream.range(0, words.size())
                .filter(index -> words.get(index).note().isPresent())
                .boxed()
                .toList();
        List<Note> old = oldNotes();
        boolean sameTune = pitches(old).equals(pitches(notes));
        int place = 0;
        int placeStart = 0;
        int start = 0;
        for (int index = 0; index < notes.size(); index++) {
            while (place + 1 < old.size()
                    && start >= placeStart + old.get(place).ticks()) {
                placeStart += old.get(place++).ticks();
            }
            shares.get(old.isEmpty() ? words.size() - 1 : places.get(sameTune ? index : place))
                    .add(notes.get(index));
            start += notes.get(index).ticks();
        }
        return shares;
    }

    /** A volume becomes that of the first note under it, or goes if none needs it. One that had no effect stays. */
    private List<String> volume(int index, List<List<Note>> shares, int oldAttenuation) {
        Written word = words.get(index);
        int end = index + 1;
        while (end < words.size() && words.get(end).attenuation().isEmpty()) {
            end++;
        }
        boolean hadEffect = word.attenuation().getAsInt() != oldAttenuation
                && !words.subList(index, end).stream()
                        .flatMap(later -> later.note().stream())
                        .allMatch(Note::isRest);
        if (!hadEffect) {
            attenuation = word.attenuation().getAsInt();
            return List.of(word.word().text());
        }
        return shares.subList(index, end).stream()
                .flatMap(List::stream)
                .filter(note -> !note.isRest())
                .findFirst()
                .map(this::volumeFor)
                .orElse(List.of());
    }

    private List<String> volumeFor(Note note) {
        if (note.isRest() || note.attenuation() == attenuation) {
            return List.of();
        }
        attenuation = note.attenuation();
        return List.of(SoundText.volume(attenuation));
    }

    private List<String> spelled(List<Note> notes, Optional<Written> place) {
        List<String> spelled = new ArrayList<>();
        for (Note note : notes) {
            spelled.addAll(volumeFor(note));
            spelled.add(place.flatMap(old -> respelled(old, note)).orElseGet(() -> SoundText.word(voice, note)));
        }
        return spelled;
    }

    /** Keeps the author's name for a pitch, such as Bb4 for A#4. A rest is spelt anew, since a silent noise is one too. */
    private static Optional<String> respelled(Written old, Note note) {
        String text = old.word().text();
        return old.note()
                .filter(was -> was.pitch() == note.pitch() && !was.isRest() && !note.isRest())
                .map(was ->
                        was.ticks() == note.ticks() ? text : text.substring(0, text.indexOf(':') + 1) + note.ticks());
    }

    private List<Note> oldNotes() {
        return words.stream().flatMap(word -> word.note().stream()).toList();
    }

    private static List<Integer> pitches(List<Note> notes) {
        return notes.stream().map(Note::pitch).toList();
    }
}
