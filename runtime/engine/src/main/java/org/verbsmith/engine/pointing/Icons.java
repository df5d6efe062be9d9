package org.verbsmith.engine.pointing;

import org.verbsmith.engine.host.Display;
import org.verbsmith.engine.pack.ControlRecords.BarFields;
import org.verbsmith.engine.pack.ControlRecords.IconFields;
import org.verbsmith.engine.pack.Header;
import org.verbsmith.engine.pack.Pack;

/** The game's icon bar, read from the pack. An icon is known by its place in the bar. */
public final class Icons {
    // The bits of a bar's style.
    public static final int HIDES = 1;
    public static final int SENTENCE_LINE = 1 << 1;
    public static final int RETURNS = 1 << 2;
    public static final int COIN = 1 << 3;

    public static final int NONE = -1;

    private static final IconJob[] JOBS = IconJob.values();

    private final Pack pack;

    Icons(Pack pack) {
        this.pack = pack;
    }

    boolean exist() {
        return pack.header(Header.ICON_BAR) != Pack.ABSENT;
    }

    int barTop() {
        return ofBar(BarFields.TOP);
    }

    int barHeight() {
        return ofBar(BarFields.HEIGHT);
    }

    /** The pixel in one of the bar's fields of colour. */
    int colour(int field) {
        return ofBar(field);
    }

    boolean hides() {
        return (ofBar(BarFields.STYLE) & HIDES) != 0;
    }

    boolean hasSentenceLine() {
        return (ofBar(BarFields.STYLE) & SENTENCE_LINE) != 0;
    }

    boolean returns() {
        return (ofBar(BarFields.STYLE) & RETURNS) != 0;
    }

    /** Whether the icons with verbs open round a clicked thing, and are left off the bar. */
    boolean isCoin() {
        return (ofBar(BarFields.STYLE) & COIN) != 0;
    }

    boolean isOnBar(int icon) {
        return field(icon, IconFields.WIDTH) > 0;
    }

    /** The first icon with a job, or {@link #NONE}. */
    int withJob(IconJob wanted) {
        for (int icon = 0; icon < count(); icon++) {
            if (job(icon) == wanted) {
                return icon;
            }
        }
        return NONE;
    }

    boolean takesTheRest(int icon) {
        return ofBar(BarFields.CATCH_ALL) == icon;
    }

    /** The icon whose action the second button performs, or {@link #NONE}. */
    int onSecondButton() {
        return ofBar(BarFields.ON_SECOND_BUTTON);
    }

    int count() {
        return pack.size(ofBar(BarFields.ICONS));
    }

    int field(int icon, int field) {
        return pack.field(pack.entry(ofBar(BarFields.ICONS), icon), field);
    }

    IconJob job(int icon) {
        return JOBS[field(icon, IconFields.JOB)];
    }

    boolean hasVerbs(int icon) {
        return job(icon) == IconJob.VERBS || job(icon) == IconJob.OTHER_VERBS;
    }

    String label(int icon) {
        return pack.text(field(icon, IconFields.LABEL));
    }

    /** The next icon that can stay selected, wrapping at the end. */
    int nextMode(int icon) {
        return modeBeside(icon, 1);
    }

    /** This icon if it can stay selected, or else the first that can. */
    int modeFrom(int icon) {
        return icon >= 0 && icon < count() && job(icon).isMode() && isOnBar(icon) ? icon : nextMode(NONE);
    }

    /** The next icon that can stay selected for 1, or the previous for -1. */
    int modeBeside(int icon, int way) {
        for (int step = 1; step <= count(); step++) {
            int next = Math.floorMod(icon + step * way, count());
            if (job(next).isMode() && next != onSecondButton() && isOnBar(next)) {
                return next;
            }
        }
        return 0;
    }

    /** Returns the icon at a pixel. The screen's first and last lines count too, as the pointer comes to rest there. */
    int at(int x, int anyY) {
        int y = Math.max(1, Math.min(anyY, Display.HEIGHT - 2));
        for (int icon = 0; icon < count(); icon++) {
            int across = x - field(icon, IconFields.LEFT);
            int down = y - field(icon, IconFields.TOP);
            if (across >= 0
                    && across < field(icon, IconFields.WIDTH)
                    && down >= 0
                    && down < field(icon, IconFields.HEIGHT)) {
                return icon;
            }
        }
        return NONE;
    }

    private int ofBar(int field) {
        return pack.field(pack.header(Header.ICON_BAR), field);
    }
}
