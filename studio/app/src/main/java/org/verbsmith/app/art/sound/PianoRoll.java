package org.verbsmith.app.art.sound;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.verbsmith.app.art.ScrolledCanvas;
import org.verbsmith.core.agi.Sound;
import org.verbsmith.core.art.sound.TimedNote;

/** A sound's notes, with time running to the right. Turns the mouse into {@link NoteGestures}. */
final class PianoRoll extends ScrolledCanvas {
    private static final double ZOOM_STEP = 1.4;
    private static final double LEAST_PER_TICK = 0.05;
    private static final double MOST_PER_TICK = 24;
    private static final double END_REACH = 8;
    private static final int C5 = 60;
    private static final int KEY_TICKS = 20;

    private final SoundEditing sound;
    private final NoteGestures gestures;
    /** A node of its own, so that playing doesn't repaint the roll. */
    private final Rectangle cursor = new Rectangle(1, 0, Color.WHITE);

    private double perTick = 2;
    private boolean seeksNotes = true;
    private Consumer<MouseEvent> drag = event -> {};

    PianoRoll(SoundEditing sound, NoteGestures gestures) {
        super("The piano roll");
        this.sound = sound;
        this.gestures = gestures;
        Stream.<ObservableValue<?>>of(
                        sound.draft.value(),
                        sound.selection,
                        sound.snap,
                        sound.tempo,
                        sound.volume,
                        sound.playback.head,
                        gestures.proposal,
                        gestures.band)
                .forEach(shown -> shown.subscribe((before, now) -> repaint()));
        sound.voice.subscribe((before, now) -> {
            // An empty voice leaves the roll where it is, for writing against the others.
            boolean isOutOfView = !sound.notesOfVoice().isEmpty()
                    && sound.notesOfVoice().stream().noneMatch(this::isInView);
            if (before.intValue() == Sound.NOISE_VOICE || now.intValue() == Sound.NOISE_VOICE || isOutOfView) {
                seekNotes();
            }
            repaint();
        });
        sound.draft.readable().subscribe(readable -> seekNotes());
        sound.selection.subscribe((before, now) -> revealSelection());
        cursor.setManaged(false);
        cursor.setMouseTransparent(true);
        cursor.heightProperty().bind(canvas().heightProperty());
        cursor.visibleProperty().bind(sound.playback.playing);
        getChildren().add(cursor);
        sound.playback.position.subscribe(tick -> follow(tick.intValue()));
        sound.playback.head.subscribe((before, tick) -> reveal(tick.intValue()));
        canvas().setOnMousePressed(this::pressed);
        canvas().setOnMouseDragged(event -> drag.accept(event));
        canvas().setOnMouseReleased(event -> gestures.release());
        canvas().setOnMouseMoved(this::chooseCursor);
    }

    void zoomBy(int step) {
        zoom(step, plan().left(), 0);
    }

    /** Scrolls up or down to the chosen voice's notes. */
    void seekNotes() {
        seeksNotes = true;
        repaint();
    }

    @Override
    protected void zoom(int step, double x, double y) {
        double kept = plan().tickAt(x);
        perTick = Math.max(LEAST_PER_TICK, Math.min(MOST_PER_TICK, perTick * Math.pow(ZOOM_STEP, step)));
        scrollTo(plan().left() + kept * perTick - x, scrollY());
        repaint();
    }

    @Override
    protected void prepare() {
        if (seeksNotes && canvas().getHeight() > RollLayout.RULER + RollLayout.VOLUMES) {
            seeksNotes = false;
            List<TimedNote> near = Stream.of(
                            sound.notesOfVoice().stream().filter(plan()::shows).toList(),
                            sound.notesOfVoice(),
                            sound.notes.get().stream().filter(sound::isInLane).toList())
                    .filter(notes -> !notes.isEmpty())
                    .findFirst()
                    .orElse(List.of());
            centreOn((int) near.stream().mapToInt(TimedNote::key).average().orElse(C5));
        }
    }

    /** There is always room to go on after the last note. */
    @Override
    protected double contentWidth() {
        return sound.draft.get().ticks() * perTick + 1.5 * canvas().getWidth();
    }

    @Override
    protected double contentHeight() {
        return plan().contentHeight();
    }

    @Override
    protected void paint(GraphicsContext pen) {
        new RollPainter(pen, plan(), sound, gestures).paint();
    }

    private RollLayout plan() {
        return new RollLayout(sound.keys(), canvas().getWidth(), canvas().getHeight(), perTick, scrollX(), scrollY());
    }

    private boolean isInView(TimedNote note) {
        double y = plan().yOf(note.key());
        return plan().shows(note) && y >= RollLayout.RULER && y < plan().bottom();
    }

    private void follow(int tick) {
        if (sound.playback.playing.get()) {
            reveal(tick);
        }
        cursor.setTranslateX(plan().xOf(tick));
    }

    /** Follows notes that a key has moved out of view. */
    private void revealSelection() {
        List<TimedNote> selected =
                sound.selected().stream().filter(sound::isInLane).toList();
        if (!selected.isEmpty()
                && gestures.band.get().isEmpty()
                && selected.stream().noneMatch(this::isInView)) {
            reveal(selected.get(0).start());
            if (!isInView(selected.get(0))) {
                centreOn(selected.get(0).key());
            }
        }
    }

    private void centreOn(int key) {
        scrollTo(scrollX(), scrollY() + plan().yOf(key) - (plan().bottom() + RollLayout.RULER) / 2);
    }

    private void reveal(int tick) {
        double x = plan().xOf(tick);
        if (x < plan().left() || x > canvas().getWidth()) {
            scrollTo(tick * perTick, scrollY());
        }
    }

    private void pressed(MouseEvent event) {
        RollLayout layout = plan();
        drag = moved -> {};
        if (event.getY() < RollLayout.RULER) {
            drag = this::moveHead;
            moveHead(event);
        } else if (event.getX() < layout.left()) {
            if (event.getY() < layout.bottom()) {
                int pitch = sound.keys().pitchOf(layout.keyAt(event.getY()));
                sound.playback.audition(new TimedNote(sound.voice.get(), 0, KEY_TICKS, pitch, sound.volume.get()));
            }
        } else if (event.getY() >= layout.bottom()) {
            drag = moved -> gestures.dragTo(volumeSpot(moved));
            gestures.pressOnVolumes(volumeSpot(event));
        } else {
            drag = moved -> gestures.dragTo(spot(moved));
            if (event.getButton() == MouseButton.SECONDARY) {
                gestures.pressToErase(spot(event));
            } else {
                gestures.press(spot(event), END_REACH / perTick, event.isShiftDown());
            }
        }
    }

    private void moveHead(MouseEvent event) {
        double tick = plan().tickAt(Math.max(plan().left(), Math.min(canvas().getWidth() - 1, event.getX())));
        sound.playback.moveHead((int) Math.round(Math.rint(tick / sound.step()) * sound.step()));
    }

    private void chooseCursor(MouseEvent event) {
        boolean onNotes =
                event.getY() >= RollLayout.RULER && event.getY() < plan().bottom() && event.getX() >= plan().left();
        canvas().setCursor(
                        onNotes && gestures.isAtEnd(spot(event), END_REACH / perTick)
                                ? Cursor.H_RESIZE
                                : Cursor.DEFAULT);
    }

    private NoteGestures.Spot spot(MouseEvent event) {
        return new NoteGestures.Spot(plan().tickAt(event.getX()), plan().keyAt(event.getY()));
    }

    private NoteGestures.Spot volumeSpot(MouseEvent event) {
        return new NoteGestures.Spot(plan().tickAt(event.getX()), plan().volumeAt(event.getY()));
    }
}
