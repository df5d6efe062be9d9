package org.verbsmith.app.art.sound;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.verbsmith.app.session.Background;
import org.verbsmith.app.session.BackgroundResult;
import org.verbsmith.app.ui.form.Fields;
import org.verbsmith.core.art.sound.SoundDraft;
import org.verbsmith.core.art.sound.midi.Arrangement;
import org.verbsmith.core.art.sound.midi.MidiSong;
import org.verbsmith.core.problem.InputException;

/** A MIDI file, which of its parts are wanted, and the sound that those make. */
final class MidiChoices {
    final StringProperty file = new SimpleStringProperty("");
    final BackgroundResult<MidiSong> song;
    final BackgroundResult<Arrangement> arrangement;

    private final Set<Integer> leftOut = new HashSet<>();

    MidiChoices(Background background) {
        song = new BackgroundResult<>(background);
        arrangement = new BackgroundResult<>(background);
        song.onSettled(this::arrange);
        file.subscribe((before, typed) -> {
            leftOut.clear();
            song.start(() -> {
                if (typed.isBlank()) {
                    throw new InputException("");
                }
                return MidiSong.read(Fields.path(typed));
            });
            arrange();
        });
    }

    void want(int part, boolean wanted) {
        if (wanted ? leftOut.remove(part) : leftOut.add(part)) {
            arrange();
        }
    }

    SoundDraft draft() {
        return arrangement.result().getValue().orElseThrow().draft();
    }

    private void arrange() {
        Optional<MidiSong> read =
                song.result().getValue().filter(found -> song.ready().getValue());
        String refusal = song.refusal().getValue();
        Set<Integer> unwanted = Set.copyOf(leftOut);
        arrangement.start(() -> {
            MidiSong whole = read.orElseThrow(() -> new InputException(refusal));
            return Arrangement.of(
                    whole,
                    IntStream.range(0, whole.parts().size())
                            .filter(part -> !unwanted.contains(part))
                            .mapToObj(whole.parts()::get)
                            .toList());
        });
    }
}
