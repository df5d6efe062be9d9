package org.verbsmith.app.art.sound;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import org.verbsmith.core.art.sound.RollKeys;
import org.verbsmith.core.art.sound.TimedNote;

/** Paints one frame of the piano roll. */
record RollPainter(GraphicsContext pen, RollLayout layout, SoundEditing sound, NoteGestures gestures) {
    private static final int BEATS_PER_BAR = 4;
    private static final double CLOSEST_LINES = 6;
    private static final double CLOSEST_NUMBERS = 30;
    private static final double NARROWEST_NAMED_NOTE = 28;
    private static final double FAINT = 0.28;
    private static final double FAINT_HEIGHT = 3;
    private static final Font FONT = Font.font(10);

    void paint() {
        pen.setFont(FONT);
        pen.setTextBaseline(VPos.CENTER);
        paintRows();
        paintLines(sound.snap.get() == SoundEditing.Snap.OFF ? Double.MAX_VALUE : sound.step(), RollColours.STEP);
        paintLines(sound.tempo.get().ticksPerBeat(), RollColours.BEAT);
        paintLines(ticksPerBar(), RollColours.BAR);
        double end = Math.max(layout.left(), layout.xOf(sound.draft.get().ticks()));
        fill(RollColours.PAST_THE_END, end, 0, layout.width() - end, layout.height());
        NoteGestures.Proposal proposal = gestures.proposal.get();
        Set<TimedNote> hidden = Set.copyOf(proposal.removed());
        List<TimedNote> notes = Stream.concat(
                        sound.notes.get().stream().filter(note -> !hidden.contains(note)), proposal.added().stream())
                .filter(layout::shows)
                .sorted(Comparator.comparing(this::isOfChosenVoice))
                .toList();
        Set<TimedNote> selected = new HashSet<>(sound.selection.get());
        selected.addAll(proposal.added());
        notes.forEach(note -> paintNote(note, selected.contains(note)));
        gestures.band.get().ifPresent(this::paintBand);
        paintVolumes(notes, selected);
        paintKeys();
        paintRuler();
    }

    private void paintRows() {
        RollKeys keys = layout.keys();
        fill(RollColours.MARGIN, 0, 0, layout.width(), layout.height());
        for (int key = layout.keyAt(layout.bottom()); key <= layout.keyAt(0); key++) {
            boolean dark = keys == RollKeys.TONES ? keys.isBlack(key) : key % 2 == 0;
            fill(
                    dark ? RollColours.BLACK_ROW : RollColours.WHITE_ROW,
                    0,
                    layout.yOf(key),
                    layout.width(),
                    layout.rowHeight());
            if (key % RollKeys.OCTAVE == 0) {
                fill(RollColours.BEAT, 0, layout.yOf(key - 1) - 1, layout.width(), 1);
            }
        }
    }

    private void paintLines(double ticks, Color colour) {
        if (ticks * layout.perTick() >= CLOSEST_LINES) {
            for (int line = (int) (layout.tickAt(layout.left()) / ticks);
                    layout.xOf(line * ticks) < layout.width();
                    line++) {
                fill(colour, layout.xOf(Math.rint(line * ticks)), 0, 1, layout.height());
            }
        }
    }

    private void paintNote(TimedNote note, boolean selected) {
        double x = layout.xOf(note.start());
        double width = Math.max(1, layout.xOf(note.end()) - x - 1);
        Color colour = RollColours.voice(note.voice());
        Color faint = colour.deriveColor(0, 1, 1, selected ? 2 * FAINT : FAINT);
        if (!sound.isInLane(note)) {
            fill(faint, x, yInOtherLane(note), width, FAINT_HEIGHT);
            return;
        }
        double y = layout.yOf(note.key());
        fill(isOfChosenVoice(note) && note.volume() > 0 ? colour : faint, x, y + 1, width, layout.rowHeight() - 2);
        if (selected) {
            pen.setStroke(Color.WHITE);
            pen.setLineWidth(2);
            pen.strokeRect(x, y, width, layout.rowHeight());
        }
        if (isOfChosenVoice(note) && !note.isNoise() && width >= NARROWEST_NAMED_NOTE) {
            pen.setFill(RollColours.MARGIN);
            pen.fillText(RollKeys.TONES.nameOfKey(note.key()), x + 3, y + layout.rowHeight() / 2);
        }
    }

    /** Among the tones, noise lies along the bottom. Among the noises, the tones' whole range fills the height. */
    private double yInOtherLane(TimedNote note) {
        double height = note.isNoise() ? 0 : (double) (note.key() - RollKeys.TONES.lowest()) / RollKeys.TONES.count();
        return Math.rint(layout.bottom() - FAINT_HEIGHT - 1 - height * (layout.bottom() - RollLayout.RULER));
    }

    private void paintBand(NoteGestures.Band band) {
        double from = layout.xOf(band.from().tick());
        double to = layout.xOf(band.to().tick());
        double top = layout.yOf(Math.max(band.from().key(), band.to().key()));
        double bottom = layout.yOf(Math.min(band.from().key(), band.to().key()) - 1);
        fill(RollColours.BAND, Math.min(from, to), top, Math.abs(to - from), bottom - top);
    }

    private void paintVolumes(List<TimedNote> notes, Set<TimedNote> selected) {
        fill(RollColours.MARGIN, 0, layout.bottom(), layout.width(), RollLayout.VOLUMES);
        fill(RollColours.BAR, 0, layout.bottom(), layout.width(), 1);
        notes.stream().filter(this::isOfChosenVoice).forEach(note -> {
            double x = layout.xOf(note.start());
            double y = layout.yOfVolume(note.volume());
            double width = Math.max(1, layout.xOf(note.end()) - x - 1);
            Color colour = RollColours.voice(note.voice());
            fill(colour.deriveColor(0, 1, 1, FAINT), x, y, width, layout.height() - y);
            fill(selected.contains(note) ? Color.WHITE : colour, x, y, width, 2);
        });
    }

    private void paintKeys() {
        RollKeys keys = layout.keys();
        for (int key = layout.keyAt(layout.bottom()); key <= layout.keyAt(0); key++) {
            double y = layout.yOf(key);
            fill(RollColours.WHITE_KEY, 0, y, layout.left(), layout.rowHeight());
            if (keys.isBlack(key)) {
                fill(RollColours.MARGIN, 0, y, layout.left() * 0.6, layout.rowHeight());
                fill(
                        RollColours.TEXT,
                        layout.left() * 0.6,
                        y + Math.floor(layout.rowHeight() / 2),
                        layout.left() * 0.4,
                        1);
            } else if (!keys.isBlack(key - 1)) {
                fill(RollColours.TEXT, 0, y + layout.rowHeight() - 1, layout.left(), 1);
            }
            if (keys == RollKeys.NOISES || key % RollKeys.OCTAVE == 0) {
                pen.setFill(RollColours.MARGIN);
                pen.fillText(
                        keys.nameOfKey(key),
                        keys == RollKeys.NOISES ? 6 : layout.left() - 18,
                        y + layout.rowHeight() / 2);
            }
        }
        fill(RollColours.MARGIN, 0, layout.bottom() + 1, layout.left(), RollLayout.VOLUMES);
        pen.setFill(RollColours.TEXT);
        List<TimedNote> dragged = gestures.proposal.get().added();
        int volume = dragged.isEmpty()
                ? sound.volume.get()
                : dragged.get(dragged.size() - 1).volume();
        pen.fillText("Volume\n" + volume, 3, layout.bottom() + RollLayout.VOLUMES / 2);
    }

    private void paintRuler() {
        fill(RollColours.MARGIN, 0, 0, layout.width(), RollLayout.RULER);
        int every = (int) Math.ceil(CLOSEST_NUMBERS / (ticksPerBar() * layout.perTick()));
        int first = (int) Math.ceil(layout.tickAt(layout.left()) / ticksPerBar() / every) * every;
        pen.setFill(RollColours.TEXT);
        for (int bar = first; layout.xOf(bar * ticksPerBar()) < layout.width(); bar += every) {
            pen.fillText(Integer.toString(bar + 1), layout.xOf(bar * ticksPerBar()) + 7, RollLayout.RULER / 2);
        }
        double head = layout.xOf(sound.playback.head.get());
        if (head >= layout.left()) {
            fill(RollColours.HEAD, head, 0, 1, layout.height());
            pen.fillPolygon(new double[] {head - 5, head + 6, head + 0.5}, new double[] {0, 0, 8}, 3);
        }
    }

    private boolean isOfChosenVoice(TimedNote note) {
        return note.voice() == sound.voice.get();
    }

    private double ticksPerBar() {
        return BEATS_PER_BAR * sound.tempo.get().ticksPerBeat();
    }

    private void fill(Color colour, double x, double y, double width, double height) {
        pen.setFill(colour);
        pen.fillRect(x, y, width, height);
    }
}
