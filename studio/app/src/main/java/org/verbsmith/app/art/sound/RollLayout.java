package org.verbsmith.app.art.sound;

import org.verbsmith.core.art.sound.RollKeys;
import org.verbsmith.core.art.sound.TimedNote;

/**
 * Where things lie on the piano roll: the keys at the left, the ruler along the top and the volumes along the bottom.
 *
 * @param perTick the pixels of a sixtieth of a second
 */
record RollLayout(RollKeys keys, double width, double height, double perTick, double scrollX, double scrollY) {
    static final double RULER = 20;
    static final double VOLUMES = 52;

    private static final double TONE_ROW = 13;
    private static final double VOLUME_MARGIN = 4;

    double left() {
        return keys == RollKeys.TONES ? 44 : 80;
    }

    double bottom() {
        return height - VOLUMES;
    }

    double rowHeight() {
        return keys == RollKeys.TONES ? TONE_ROW : Math.max(TONE_ROW, Math.floor((bottom() - RULER) / keys.count()));
    }

    double contentHeight() {
        return RULER + keys.count() * rowHeight() + VOLUMES;
    }

    double xOf(double tick) {
        return Math.rint(left() + tick * perTick - scrollX);
    }

    double tickAt(double x) {
        return (x - left() + scrollX) / perTick;
    }

    /** The top of a key's row. */
    double yOf(int key) {
        return RULER + (keys.highest() - key) * rowHeight() - scrollY;
    }

    int keyAt(double y) {
        return keys.clamp(keys.highest() - (int) Math.floor((y - RULER + scrollY) / rowHeight()));
    }

    double yOfVolume(int volume) {
        return Math.rint(height - (VOLUMES - VOLUME_MARGIN) * volume / TimedNote.LOUDEST);
    }

    int volumeAt(double y) {
        return (int) Math.round((height - y) * TimedNote.LOUDEST / (VOLUMES - VOLUME_MARGIN));
    }

    boolean shows(TimedNote note) {
        return xOf(note.end()) >= left() && xOf(note.start()) <= width;
    }
}
