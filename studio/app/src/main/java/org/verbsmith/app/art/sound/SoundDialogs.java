package org.verbsmith.app.art.sound;

import static org.verbsmith.app.ui.Controls.caption;
import static org.verbsmith.app.ui.Controls.cellRow;
import static org.verbsmith.app.ui.Controls.styled;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.cell.CheckBoxListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser.ExtensionFilter;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.controlsfx.control.CheckListView;
import org.kordamp.ikonli.feather.Feather;
import org.verbsmith.app.art.ArtControls;
import org.verbsmith.app.session.Navigator;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Command;
import org.verbsmith.app.ui.EditorContext;
import org.verbsmith.app.ui.Plural;
import org.verbsmith.app.ui.form.Fields;
import org.verbsmith.app.ui.form.FormDialog;
import org.verbsmith.app.ui.form.FormGrid;
import org.verbsmith.core.art.sound.SoundDraft;
import org.verbsmith.core.art.sound.edit.SoundFiles;
import org.verbsmith.core.art.sound.midi.Arrangement;
import org.verbsmith.core.art.sound.midi.MidiPart;
import org.verbsmith.core.art.sound.midi.MidiSong;
import org.verbsmith.core.export.pack.SoundEncoder;
import org.verbsmith.core.play.Audio;
import org.verbsmith.engine.opcode.AgiVersion;

/** The dialogs that add a sound, and that import a MIDI file into one. */
public final class SoundDialogs {
    private static final int LIST_HEIGHT = 130;

    private SoundDialogs() {}

    public static void add(Session session, Window window, Navigator navigator) {
        StringProperty name = new SimpleStringProperty("");
        MidiChoices midi = new MidiChoices(session.background());
        FormGrid fields = new FormGrid().row("Name", Fields.live("name", "Such as: theme", name));
        ObservableValue<Boolean> ready =
                midi.file.flatMap(file -> file.isBlank() ? new SimpleBooleanProperty(true) : midi.arrangement.ready());
        if (FormDialog.confirm(
                window,
                "Add a sound",
                "Add",
                ready,
                form(session, fields, midi, "Leave this empty for a blank sound"))) {
            String called = name.get();
            SoundDraft draft = midi.file.get().isBlank() ? SoundDraft.BLANK : midi.draft();
            ArtControls.addAndOpen(
                    session, navigator, "adding a sound", project -> SoundFiles.add(project, called, draft));
        }
    }

    static void importInto(EditorContext context, SoundEditing sound, Runnable imported) {
        MidiChoices midi = new MidiChoices(context.session().background());
        VBox form = form(context.session(), new FormGrid(), midi, "Its notes replace this sound's");
        if (FormDialog.confirm(context.window(), "Import a MIDI file", "Import", midi.arrangement.ready(), form)) {
            SoundDraft draft = midi.draft();
            sound.draft.edit("importing a MIDI file", old -> draft);
            imported.run();
        }
    }

    private static VBox form(Session session, FormGrid fields, MidiChoices midi, String prompt) {
        fields.row("MIDI file", Fields.live("midi", prompt, midi.file), browse(midi.file));
        Label verdict = FormDialog.verdict(midi.arrangement, SoundDialogs::summary);
        ScrollPane report = new ScrollPane(verdict);
        report.setFitToWidth(true);
        report.setPrefHeight(LIST_HEIGHT);
        return styled(new VBox(fields, parts(midi), listen(session, midi), report), "with-preview");
    }

    private static Node parts(MidiChoices midi) {
        CheckListView<String> list = styled(new CheckListView<>(), "midi-parts");
        list.setAccessibleText("The parts to import");
        list.setPlaceholder(caption("A MIDI file's parts are listed here, to choose from."));
        list.setPrefHeight(LIST_HEIGHT);
        // The list's own cells take the keyboard when they appear, which would interrupt the typing of a path.
        list.setCellFactory(CheckBoxListCell.forListView(list::getItemBooleanProperty));
        midi.song.result().subscribe(song -> {
            List<MidiPart> parts = song.map(MidiSong::parts).orElse(List.of());
            list.setItems(IntStream.range(0, parts.size())
                    .mapToObj(part -> (part + 1) + ". " + parts.get(part).name() + " · "
                            + Plural.of(parts.get(part).notes().size(), "note"))
                    .collect(Collectors.toCollection(FXCollections::observableArrayList)));
            list.getCheckModel().checkAll();
            IntStream.range(0, parts.size())
                    .forEach(part ->
                            list.getItemBooleanProperty(part).subscribe((before, wanted) -> midi.want(part, wanted)));
        });
        return list;
    }

    private static Node listen(Session session, MidiChoices midi) {
        Audio audio = new SoundOutput();
        AgiVersion version = session.build().getValue().compiled().game().version();
        Command listen = Command.of(
                "Listen",
                Feather.PLAY,
                () -> audio.play(SoundEncoder.asPlayed(midi.draft().sound(), version), 0));
        HBox row = cellRow(
                listen.when(midi.arrangement.ready()).button(),
                Command.of("Stop", Feather.SQUARE, audio::stop)
                        .when(midi.arrangement.ready())
                        .button());
        row.sceneProperty().flatMap(Scene::windowProperty).subscribe((before, window) -> {
            if (window != null) {
                window.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> audio.stop());
            }
        });
        return row;
    }

    private static String summary(Arrangement arrangement) {
        SoundDraft draft = arrangement.draft();
        return Plural.of(draft.notes().size(), "note") + " in " + SoundEditor.seconds(draft.ticks()) + ".\n"
                + (arrangement.losses().isEmpty() ? "No note was dropped." : String.join("\n", arrangement.losses()));
    }

    private static Button browse(StringProperty file) {
        ExtensionFilter kinds = new ExtensionFilter("MIDI files", "*.mid", "*.MID", "*.midi", "*.rmi", "*.kar");
        return Fields.browse(file, "Choose a MIDI file", kinds);
    }
}
