package org.verbsmith.engine.pointing;

import org.verbsmith.engine.host.Display;
import org.verbsmith.engine.pack.Header;
import org.verbsmith.engine.pack.Pack;

/** The game's icon bar, read from the pack. An icon is known by its place in the bar. */
public final class Icons {
    // The bits of a bar's style.
    public static final int HIDES = 1;
    public static final int SENTENCE_LINE = 1 << 1;
    public static final int RETURNS = 1 << 2;

    public static final int NONE = -1;

    // The fields of an icon.
    static final int LEFT = 2;
    static final int TOP = 3;
    static final int WIDTH = 4;
    static final int HEIGHT = 5;
    static final int ART = 6;
    static final int POINTER = 7;
    static final int HOTSPOT_X = 8;
    static final int HOTSPOT_Y = 9;
    private static final int JOB = 0;
    private static final int LABEL = 1;

    private static final IconJob[] JOBS = IconJob.values();

    private final Pack pack;

    Icons(Pack pack) {
        this.pack = pack;
    }

    boolean exist() {
        return pack.header(Header.ICON_BAR) != Pack.ABSENT;
    }

    int barTop() {
        return ofBar(0);
    }

    int barHeight() {
        return ofBar(1);
    }

    boolean hides() {
        return (ofBar(2) & HIDES) != 0;
    }

    boolean hasSentenceLine() {
        return (ofBar(2) & SENTENCE_LINE) != 0;
    }

    boolean returns() {
        return (ofBar(2) & RETURNS) != 0;
    }

    boolean takesTheRest(int icon) {
        return ofBar(4) == icon;
    }

    /** The icon that the second button acts by, or {@link #NONE}. */
    int onSecondButton() {
        return ofBar(5);
    }

    int count() {
        return pack.size(ofBar(3));
    }

    int field(int icon, int field) {
        return pack.field(pack.entry(ofBar(3), icon), field);
    }

    IconJob job(int icon) {
        return JOBS[field(icon, JOB)];
    }

    boolean hasVerbs(int icon) {
        return job(icon) == IconJob.VERBS || job(icon) == IconJob.OTHER_VERBS;
    }

    String label(int icon) {
        return pack.text(field(icon, LABEL));
    }

    /** The next icon after this one that can stay chosen, going round. */
    int nextMode(int icon) {
        for (int step = 1; step <= count(); step++) {
            int next = (icon + step) % count();
            if (job(next).isMode() && next != onSecondButton()) {
                return next;
            }
        }
        return 0;
    }

    /** The screen's first and last lines count as the icons beside them, since the pointer comes to rest there. */
    int at(int x, int anyY) {
        int y = Math.max(1, Math.min(anyY, Display.HEIGHT - 2));
        for (int icon = 0; icon < count(); icon++) {
            int across = x - field(icon, LEFT);
            int down = y - field(icon, TOP);
            if (across >= 0 && across < field(icon, WIDTH) && down >= 0 && down < field(icon, HEIGHT)) {
                return icon;
            }
        }
        return NONE;
    }

    private int ofBar(int field) {
        return pack.field(pack.header(Header.ICON_BAR), field);
    }
}
