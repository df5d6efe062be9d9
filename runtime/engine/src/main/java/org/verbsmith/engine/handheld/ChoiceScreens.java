package org.verbsmith.engine.handheld;

import org.verbsmith.engine.dialog.Controls;
import org.verbsmith.engine.dialog.Look;
import org.verbsmith.engine.host.Button;
import org.verbsmith.engine.host.Key;
import org.verbsmith.engine.pack.Header;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.screen.Canvas;
import org.verbsmith.engine.screen.Panel;
import org.verbsmith.engine.screen.Screen;
import org.verbsmith.engine.screen.ScreenLayout;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.Variables;

/**
 * The yellow border that the player moves among an author's boxes, on a screen that is worked by keys. In the pack a
 * screen is room, flag and a list of boxes; a box is left, top, right and bottom among AGI's 160 by 200, and a key.
 */
final class ChoiceScreens extends Panel {
    private static final int NO_FLAG = -1;
    private static final int THICKNESS = 2;

    /** Ranks the boxes that lie behind after all that lie ahead, so that the border wraps around. */
    private static final int BEHIND = 1 << 16;

    private final Pack pack;
    private final GameState state;
    private int boxes = Pack.ABSENT;
    private int cursor;

    ChoiceScreens(Screen screen, Pack pack, GameState state) {
        super(screen, Layer.GAME);
        this.pack = pack;
        this.state = state;
    }

    /** Shows the border if a screen applies now and the controls are free, and says whether it did. */
    boolean follow(boolean controlsFree) {
        int found = findBoxes();
        if (found != boxes) {
            boxes = found;
            cursor = 0;
        }
        if (boxes == Pack.ABSENT || !controlsFree) {
            hide();
            return false;
        }
        cursor = Math.min(cursor, pack.size(boxes) - 1);
        screen.arrange();
        int x = edge(cursor, 0) - THICKNESS;
        int y = edge(cursor, 1) - THICKNESS;
        int newWidth = edge(cursor, 2) + THICKNESS - x;
        int newHeight = edge(cursor, 3) + THICKNESS - y;
        if (!isShown() || x != left || y != top || newWidth != width || newHeight != height) {
            showAt(x, y, newWidth, newHeight);
        }
        return true;
    }

    /** Moves the border, and returns the key of the box if the player chose it. */
    int respond(Controls controls) {
        if (controls.across() != 0 || controls.down() != 0) {
            cursor = nearest(controls.across(), controls.across() == 0 ? controls.down() : 0);
        }
        boolean clicked =
                controls.points() && pointAt(controls.pointerX(), controls.pointerY()) && controls.click() == 1;
        return clicked || controls.pressed(Button.A) ? pack.field(pack.entry(boxes, cursor), 4) : Key.NONE;
    }

    @Override
    protected boolean isOpaque() {
        return false;
    }

    @Override
    protected void paint(Canvas canvas) {
        canvas.outline(left, top, width, height, Look.BAR);
        canvas.outline(left + 1, top + 1, width - 2, height - 2, Look.CURSOR);
    }

    private int findBoxes() {
        int screens = pack.header(Header.CHOICE_SCREENS);
        for (int index = 0; index < pack.size(screens); index++) {
            int choices = pack.entry(screens, index);
            int flag = pack.field(choices, 1);
            if (pack.field(choices, 0) == state.variables.get(Variables.ROOM)
                    && (flag == NO_FLAG || state.flags.isSet(flag))) {
                return pack.field(choices, 2);
            }
        }
        return Pack.ABSENT;
    }

    private boolean pointAt(int x, int y) {
        for (int box = 0; box < pack.size(boxes); box++) {
            if (x >= edge(box, 0) && y >= edge(box, 1) && x < edge(box, 2) && y < edge(box, 3)) {
                cursor = box;
                return true;
            }
        }
        return false;
    }

    private int nearest(int across, int down) {
        int best = cursor;
        int bestCost = Integer.MAX_VALUE;
        for (int box = 0; box < pack.size(boxes); box++) {
            int distanceX = edge(box, 0) + edge(box, 2) - edge(cursor, 0) - edge(cursor, 2);
            int distanceY = edge(box, 1) + edge(box, 3) - edge(cursor, 1) - edge(cursor, 3);
            int ahead = distanceX * across + distanceY * down;
            int cost = (ahead > 0 ? ahead : BEHIND + ahead) + 4 * gapAside(box, across == 0 ? 0 : 1);
            boolean apart = gapAside(box, across == 0 ? 1 : 0) > 0 || Math.abs(ahead) > ScreenLayout.CELL_WIDTH;
            if (box != cursor && apart && cost < bestCost) {
                best = box;
                bestCost = cost;
            }
        }
        return best;
    }

    /** How far a box is from overlapping the current one, across (axis 0) or down (axis 1). */
    private int gapAside(int box, int axis) {
        int gap = Math.max(edge(box, axis) - edge(cursor, axis + 2), edge(cursor, axis) - edge(box, axis + 2));
        return Math.max(0, gap + 1);
    }

    /** The left, top, right or bottom edge of a box, on our screen. */
    private int edge(int box, int side) {
        int value = pack.field(pack.entry(boxes, box), side);
        return (side & 1) == 0 ? ScreenLayout.toScreenX(value) : screen.layout.fromAgiScreenY(value);
    }
}
