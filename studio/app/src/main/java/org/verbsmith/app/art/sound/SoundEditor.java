package org.verbsmith.app.art.sound;

import static org.verbsmith.app.ui.Controls.bar;
import static org.verbsmith.app.ui.Controls.caption;
import static org.verbsmith.app.ui.Controls.label;
import static org.verbsmith.app.ui.Controls.rigid;
import static org.verbsmith.app.ui.Controls.spring;
import static org.verbsmith.app.ui.Controls.styled;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import org.controlsfx.control.PopOver;
import org.controlsfx.control.ToggleSwitch;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.verbsmith.app.art.ArtControls;
import org.verbsmith.app.ui.Command;
import org.verbsmith.app.ui.Editor;
import org.verbsmith.app.ui.EditorContext;
import org.verbsmith.app.ui.form.ChoiceMenus;
import org.verbsmith.app.ui.form.Fields;
import org.verbsmith.app.ui.form.FormGrid;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.agi.Sound;
import org.verbsmith.core.art.sound.RollKeys;
import org.verbsmith.core.art.sound.Tempo;
import org.verbsmith.core.art.sound.TimedNote;
import org.verbsmith.core.project.ResourcePaths;

/** A sound's tab: the piano roll, under the controls for playing it and choosing a voice. */
public final class SoundEditor extends BorderPane implements Editor {
    /** Shared by all sounds, so that notes can be copied from one to another. */
    private static final Property<List<TimedNote>> CLIPBOARD = new SimpleObjectProperty<>(List.of());

    private final EditorContext context;
    private final String path;
    private final SoundEditing sound;
    private final NoteGestures gestures;
    private final PianoRoll roll;
    private final List<Command> offered = new ArrayList<>();
    private final AnimationTimer frames = new AnimationTimer() {
        @Override
        public void handle(long now) {
            sound.playback.advance();
        }
    };

    public SoundEditor(EditorContext context, String path) {
        this.context = context;
        this.path = path;
        sound = new SoundEditing(context.session(), context.inView(), path, new SoundOutput(), CLIPBOARD);
        gestures = new NoteGestures(sound);
        roll = new PianoRoll(sound, gestures);
        getStyleClass().add("art-editor");
        setMinSize(0, 0);
        setTop(new VBox(toolBar(), voices(), ArtControls.banner(sound.draft.fault(), showText()), bytesBanner()));
        setCenter(roll);
        setBottom(status());
        ArtControls.offer(this, offered);
        sound.playback.playing.subscribe(this::followPlaying);
        context.inView().subscribe(shown -> sound.playback.stop());
    }

    public static boolean accepts(String path) {
        return ResourcePaths.idOf(path)
                .filter(id -> id.kind() == ResourceKind.SOUND)
                .isPresent();
    }

    @Override
    public String title() {
        return ArtControls.titleOf(path);
    }

    @Override
    public Optional<String> file() {
        return Optional.of(path);
    }

    @Override
    public void close() {
        sound.playback.stop();
        sound.draft.close();
    }

    private void followPlaying(boolean playing) {
        if (playing) {
            frames.start();
        } else {
            frames.stop();
        }
    }

    private Command offer(Command command) {
        offered.add(command);
        return command;
    }

    private List<Command> offer(Command... commands) {
        offered.addAll(List.of(commands));
        return List.of(commands);
    }

    private Node toolBar() {
        SoundPlayback playback = sound.playback;
        ToggleButton play = ArtControls.toggle(
                offer(Command.of("Play or stop", Feather.PLAY, "Space", playback::toggle)), playback.playing);
        playback.playing.subscribe(playing -> play.setGraphic(new FontIcon(playing ? Feather.SQUARE : Feather.PLAY)));
        Command draw = offer(Command.of("Draw notes", Feather.EDIT_2, "P", () -> gestures.selects.set(false)));
        Command select = offer(Command.of("Select notes", Feather.MAXIMIZE, "M", () -> gestures.selects.set(true)));
        MenuButton snap = rigid(ChoiceMenus.picker(
                "Snap",
                sound.snap.map(chosen -> "Snap " + chosen.title),
                () -> ChoiceMenus.items(List.of(SoundEditing.Snap.values()), chosen -> chosen.title, sound.snap::set)));
        snap.setFocusTraversable(false);
        return styled(
                bar(
                        offer(Command.of("Back to the start", Feather.SKIP_BACK, "0", () -> playback.moveHead(0))
                                        .orKey("Home"))
                                .iconButton(),
                        play,
                        ArtControls.toggle(
                                offer(ArtControls.flipping("Repeat", Feather.REPEAT, "L", playback.repeats)),
                                playback.repeats),
                        ArtControls.oneOf(List.of(
                                ArtControls.toggle(draw, gestures.selects.not()),
                                ArtControls.toggle(select, gestures.selects))),
                        notesMenu(),
                        spring(),
                        tempoButton(),
                        snap,
                        offer(Command.of("Zoom out", Feather.ZOOM_OUT, "Shift+Z", () -> roll.zoomBy(-1)))
                                .iconButton(),
                        offer(Command.of("Zoom in", Feather.ZOOM_IN, "Z", () -> roll.zoomBy(1)))
                                .iconButton(),
                        soundMenu()),
                "tight");
    }

    private Node notesMenu() {
        return ArtControls.menu(
                "Notes",
                List.of(
                        offer(
                                Command.of("Cut", Feather.SCISSORS, "Shortcut+X", sound::cut),
                                Command.of("Copy", Feather.COPY, "Shortcut+C", sound::copy),
                                Command.of("Paste at the play head", Feather.CLIPBOARD, "Shortcut+V", sound::paste),
                                Command.of("Duplicate", Feather.COPY, "D", sound::duplicate),
                                Command.of("Delete", Feather.TRASH_2, "Delete", sound::delete)),
                        offer(
                                Command.of(
                                        "Select the voice's notes",
                                        Feather.MAXIMIZE,
                                        "Shortcut+A",
                                        () -> sound.select(sound.notesOfVoice())),
                                Command.of(
                                        "Select every voice's notes",
                                        Feather.MAXIMIZE,
                                        "Shift+A",
                                        () -> sound.select(sound.notes.get())),
                                Command.of("Select nothing", Feather.MINIMIZE, "Esc", this::deselect)),
                        offer(
                                Command.of("Up a semitone", Feather.CHEVRON_UP, "Up", () -> sound.move(0, 1)),
                                Command.of("Down a semitone", Feather.CHEVRON_DOWN, "Down", () -> sound.move(0, -1)),
                                Command.of(
                                        "Up an octave",
                                        Feather.CHEVRONS_UP,
                                        "Shift+Up",
                                        () -> sound.move(0, RollKeys.OCTAVE)),
                                Command.of(
                                        "Down an octave",
                                        Feather.CHEVRONS_DOWN,
                                        "Shift+Down",
                                        () -> sound.move(0, -RollKeys.OCTAVE))),
                        offer(
                                Command.of("Earlier", Feather.ARROW_LEFT, "Left", () -> sound.move(-1, 0)),
                                Command.of("Later", Feather.ARROW_RIGHT, "Right", () -> sound.move(1, 0)),
                                Command.of("Shorter", Feather.MINIMIZE_2, "Shift+Left", () -> sound.lengthen(-1)),
                                Command.of("Longer", Feather.MAXIMIZE_2, "Shift+Right", () -> sound.lengthen(1)),
                                Command.of("Louder", Feather.VOLUME_2, "V", () -> sound.changeVolume(1)),
                                Command.of("Quieter", Feather.VOLUME_1, "Shift+V", () -> sound.changeVolume(-1)))));
    }

    private void deselect() {
        gestures.cancel();
        sound.select(List.of());
    }

    private Node soundMenu() {
        return ArtControls.menu(
                "Sound",
                List.of(offer(
                        Command.of(
                                        "Import a MIDI file…",
                                        Feather.DOWNLOAD,
                                        () -> SoundDialogs.importInto(context, sound, roll::seekNotes))
                                .when(sound.draft.editable()),
                        Command.of("End the sound at the play head", Feather.SKIP_FORWARD, sound::endAtHead)
                                .when(sound.draft.editable()),
                        showText())));
    }

    private Command showText() {
        return Command.of(
                        "Show the text",
                        Feather.FILE_TEXT,
                        () -> context.navigator().show(path))
                .when(new SimpleBooleanProperty(!ResourcePaths.isBytes(path)));
    }

    private Node tempoButton() {
        Button button = rigid(new Button());
        button.textProperty().bind(sound.tempo.map(tempo -> "Tempo " + tempo.beatsPerMinute()));
        button.setFocusTraversable(false);
        button.setOnAction(event -> {
            IntegerProperty beats = new SimpleIntegerProperty(sound.tempo.get().beatsPerMinute());
            ToggleSwitch follow = new ToggleSwitch("The notes follow, and not only the grid");
            follow.setSelected(true);
            VBox form = styled(
                    new VBox(
                            new FormGrid()
                                    .row("Beats a minute", Fields.number("Beats a minute", beats, 1, Tempo.FASTEST)),
                            follow),
                    "sheet-form");
            ArtControls.popOver(
                    button,
                    PopOver.ArrowLocation.TOP_CENTER,
                    form,
                    "Set the tempo",
                    () -> sound.setTempo(beats.get(), follow.isSelected()));
        });
        return button;
    }

    private Node voices() {
        HBox bar = styled(bar(), "slim", "voices");
        for (int voice = 0; voice < Sound.VOICES; voice++) {
            bar.getChildren().add(voice(voice));
        }
        return bar;
    }

    private Node voice(int voice) {
        String name = SoundEditing.VOICE_NAMES.get(voice);
        Command choose =
                offer(Command.of(name, Feather.MUSIC, Integer.toString(voice + 1), () -> sound.chooseVoice(voice)));
        ToggleButton chosen = rigid(ArtControls.toggle(choose, sound.voice.isEqualTo(voice)));
        chosen.getStyleClass().setAll("toggle-button", "voice");
        chosen.setText(name);
        chosen.setGraphic(new Rectangle(9, 9, RollColours.voice(voice)));
        BooleanProperty muted = sound.playback.muted.get(voice);
        BooleanProperty soloed = sound.playback.soloed.get(voice);
        return styled(
                new HBox(
                        chosen,
                        ArtControls.toggle(
                                offer(ArtControls.flipping(name + ": mute", Feather.VOLUME_X, "", muted)), muted),
                        ArtControls.toggle(
                                offer(ArtControls.flipping(name + ": solo", Feather.HEADPHONES, "", soloed)), soloed)),
                "voice-controls");
    }

    private Node status() {
        Label length = rigid(label(sound.draft.value().map(draft -> seconds(draft.ticks())), "small-text"));
        Label selected = rigid(label(sound.selection.map(SoundEditor::describe), "small-text"));
        return styled(
                new HBox(
                        length,
                        selected,
                        spring(),
                        caption("Click to draw, right-click to delete, Shift-drag to select")),
                "art-status");
    }

    private static String describe(Set<TimedNote> notes) {
        if (notes.size() != 1) {
            return notes.isEmpty() ? "" : notes.size() + " notes selected";
        }
        TimedNote note = notes.iterator().next();
        return RollKeys.of(note.voice()).nameOfPitch(note.pitch()) + " for " + note.ticks() + "/60 s, volume "
                + note.volume();
    }

    static String seconds(int ticks) {
        return String.format(Locale.ROOT, "%.1f s", (double) ticks / Tempo.TICKS_PER_SECOND);
    }

    private Node bytesBanner() {
        return ArtControls.bytesBanner(
                context, path, "the notes that are shown here, if any", "unpacking a sound", sound.files::unpack);
    }
}
