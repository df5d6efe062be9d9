package org.verbsmith.app.art;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import javafx.scene.paint.Color;
import org.verbsmith.core.agi.View;
import org.verbsmith.engine.picture.Ega;
import org.verbsmith.engine.picture.Planes;

/** Turns pictures and cels into ARGB, with each pixel doubled in width. */
public final class WidePixels {
    public static final int COLUMNS = 2 * Planes.WIDTH;
    public static final int BEHIND_CELS = 0xFF30363D;

    private static final int OPAQUE = 0xFF000000;

    /** The colours of walls, gates, triggers and water, which are outside the EGA palette. */
    private static final int[] CONTROLS = {0xFF40C8, 0xFF9000, 0x00FF90, 0x0090FF};

    private WidePixels() {}

    public static int[] colours(Planes planes) {
        return widened((x, y) -> Ega.rgb(planes.visual(x, y)));
    }

    /** A pixel dimmed, tinted if it has depth, or in full colour if it has a control value. */
    public static int overlaid(Planes planes, int x, int y) {
        int priority = planes.priority(x, y);
        int dimmed = Ega.average(Ega.rgb(planes.visual(x, y)), 0x303030);
        if (priority < CONTROLS.length) {
            return CONTROLS[priority];
        }
        return priority == Planes.BLANK_PRIORITY ? dimmed : Ega.average(dimmed, Ega.rgb(priority));
    }

    public static Color paint(int rgb) {
        return Color.rgb(rgb >> 16 & 0xFF, rgb >> 8 & 0xFF, rgb & 0xFF);
    }

    public static int colourOf(int priority) {
        return priority < CONTROLS.length ? CONTROLS[priority] : Ega.rgb(priority);
    }

    /** A cel in the bottom left corner of a transparent area, as cels stand in the game. */
    public static int[] of(View.Cel cel, int columns, int rows) {
        int[] argb = new int[columns * rows];
        draw(cel, argb, columns, 0, rows - cel.height(), 0);
        return argb;
    }

    /** Draws a cel into {@code argb}. Transparent pixels take the colour {@code behind}, unless that is 0. */
    public static void draw(View.Cel cel, int[] argb, int columns, int left, int top, int behind) {
        for (int y = Math.max(0, -top); y < cel.height() && (top + y) * columns < argb.length; y++) {
            for (int x = 0; x < 2 * cel.width() && 2 * left + x < columns; x++) {
                int colour = cel.pixel(x / 2, y);
                if (colour != View.Cel.TRANSPARENT || behind != 0) {
                    argb[(top + y) * columns + 2 * left + x] =
                            colour == View.Cel.TRANSPARENT ? behind : OPAQUE | Ega.rgb(colour);
                }
            }
        }
    }

    /** A whole picture, given the RGB colour at each x and y. */
    public static int[] widened(IntBinaryOperator rgb) {
        int[] argb = new int[COLUMNS * Planes.HEIGHT];
        Arrays.setAll(argb, at -> OPAQUE | rgb.applyAsInt(at % COLUMNS / 2, at / COLUMNS));
        return argb;
    }
}
