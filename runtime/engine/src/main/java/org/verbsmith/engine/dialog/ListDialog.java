package org.verbsmith.engine.dialog;

import java.util.ArrayList;
import java.util.List;
import org.verbsmith.engine.host.Button;
import org.verbsmith.engine.host.Display;
import org.verbsmith.engine.host.Input;
import org.verbsmith.engine.screen.Canvas;

/** A titled list that scrolls, from which the player may choose one row. */
public abstract class ListDialog extends Dialog {
    private static final int MOST_ROWS = 14;
    private static final int FEWEST_COLUMNS = 22;
    private static final int MOST_COLUMNS = 38;
    private static final int TITLE_HEIGHT = 12;
    private static final int ARROW_WIDTH = 14;
    private static final int ROWS_A_NOTCH = 3;

    private final String title;
    private final List<String> rows = new ArrayList<>();
    /** For each row, the first row of its entry. */
    private final List<Integer> heads = new ArrayList<>();

    /** Whether the list opened under the pointer, where the second click of a double click could choose a row. */
    private boolean anchored;

    private String verb = "";
    private int cursor;
    private int firstShown;
    private int firstShownAtTouch;

    protected ListDialog(Dialogs dialogs, String title) {
        super(dialogs, Layer.HANDHELD);
        this.title = title;
    }

    /** Called after the dialog has closed. */
    protected abstract void chosen(int entry);

    /** Called after the dialog has closed. */
    protected void cancelled() {}

    /** True where a row chosen by a stray click would lose something. */
    protected boolean ignoresDoubleClicks() {
        return false;
    }

    /** The width to keep free on the list's left. */
    int marginLeft() {
        return 0;
    }

    void cursorMoved() {}

    protected final void addRow(String row) {
        heads.add(rows.size());
        rows.add(row);
    }

    /** Adds a row to the last entry. */
    protected final void continueRow(String row) {
        heads.add(heads.get(rows.size() - 1));
        rows.add(" " + row);
    }

    @Override
    protected final String title() {
        return title;
    }

    @Override
    protected final List<Offer> offers() {
        List<Offer> offers = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            int scroll = row < firstShown ? -1 : row < firstShown + shownRows() ? 0 : 1;
            offers.add(new Offer(rows.get(row), left + width / 2, rowTop(row) + DialogStyle.ROW_HEIGHT / 2, scroll));
        }
        return offers;
    }

    protected final int cursor() {
        return cursor;
    }

    /** Opens the list, which has at least one row. The verb says what A does; if empty, the list is read-only. */
    protected final void open(String newVerb, int row) {
        open(newVerb, row, false);
    }

    /** Opens the list near the top, so that the characters, who stand low in the picture, stay in view. */
    protected final void openHigh(String newVerb) {
        open(newVerb, 0, true);
    }

    private void open(String newVerb, int row, boolean high) {
        verb = newVerb;
        int columns = Math.max(FEWEST_COLUMNS, title.length());
        for (int index = 0; index < rows.size(); index++) {
            columns = Math.max(columns, rows.get(index).length());
        }
        int newWidth = Math.min(Math.min(columns, MOST_COLUMNS) * Canvas.GLYPH_WIDTH + 8, Display.WIDTH - marginLeft());
        int newHeight = TITLE_HEIGHT + shownRows() * DialogStyle.ROW_HEIGHT + DialogStyle.HINT_HEIGHT + 5;
        if (dialogs.anchorX == Input.NO_POINTER) {
            showAt(
                    (Display.WIDTH - newWidth + marginLeft()) / 2,
                    (Display.HEIGHT - newHeight) / (high ? 8 : 2),
                    newWidth,
                    newHeight);
        } else {
            anchored = true;
            int x = Math.min(dialogs.anchorX - newWidth / 4, Display.WIDTH - newWidth);
            int y = Math.min(dialogs.anchorY - TITLE_HEIGHT / 2, Display.HEIGHT - newHeight);
            showAt(Math.max(marginLeft(), x), Math.max(0, y), newWidth, newHeight);
        }
        moveTo(row);
        dialogs.open(this);
    }

    @Override
    protected final void respond(InputEvents events) {
        if (events.isQuiet() || (events.isDoubleClick() && (anchored || ignoresDoubleClicks()))) {
            return;
        }
        hints().takeClick(events);
        scroll(events);
        if ((events.points() || events.wheel() != 0) && isOnRow(events)) {
            light(firstShown + (events.pointerY() - rowTop(firstShown)) / DialogStyle.ROW_HEIGHT);
        }
        if (events.click() == 1 && !isOnRow(events)) {
            clickBesideRows(events.pointerX(), events.pointerY());
        } else if (events.accepts()) {
            accept();
        } else if (events.cancels()) {
            cancel();
        } else if (events.down() != 0 && verb.isEmpty()) {
            moveTo(events.down() < 0 ? firstShown - 1 : firstShown + shownRows());
        } else if (events.down() != 0) {
            moveTo(Math.floorMod(events.down() < 0 ? cursor - 1 : endOfEntry(), rows.size()));
        } else if (events.turn() != 0 || events.across() != 0) {
            moveTo(cursor + (events.turn() + events.across()) * MOST_ROWS);
        }
    }

    @Override
    protected final void paint(Canvas canvas) {
        int hintTop = hintTop();
        canvas.fill(left, top, width, height, DialogStyle.PAPER);
        canvas.fill(left, top, width, TITLE_HEIGHT, DialogStyle.BAR);
        canvas.fill(left, hintTop, width, DialogStyle.HINT_HEIGHT, DialogStyle.BAR);
        canvas.outline(left, top, width, height, DialogStyle.EDGE);
        canvas.text(title, left + 4, top + 3, DialogStyle.ACCENT);
        for (int row = firstShown; row < firstShown + shownRows(); row++) {
            boolean lit = heads.get(row) == cursor && !verb.isEmpty();
            DialogStyle.cell(canvas, rows.get(row), left + 2, rowTop(row), width - 4, lit, DialogStyle.INK);
        }
        if (canvas.touches(left, hintTop, width, DialogStyle.HINT_HEIGHT)) {
            hints().paint(canvas);
        }
        if (scrolls()) {
            paintScrolling(canvas);
        }
    }

    private void paintScrolling(Canvas canvas) {
        int right = left + width;
        int upInk = firstShown > 0 ? DialogStyle.CURSOR : DialogStyle.PAPER;
        int downInk = firstShown + MOST_ROWS < rows.size() ? DialogStyle.CURSOR : DialogStyle.PAPER;
        canvas.glyph(DialogStyle.POINTS_UP, right - 2 * ARROW_WIDTH + 4, hintTop(), upInk);
        canvas.glyph(DialogStyle.POINTS_DOWN, right - ARROW_WIDTH + 4, hintTop(), downInk);
        int track = MOST_ROWS * DialogStyle.ROW_HEIGHT;
        int thumbTop = rowTop(firstShown) + track * firstShown / rows.size();
        canvas.fill(right - 2, thumbTop, 2, track * MOST_ROWS / rows.size(), DialogStyle.INK);
    }

    private Hints hints() {
        Hints hints = new Hints(left + 4, hintTop());
        return (verb.isEmpty() ? hints : hints.add(Button.A, verb)).add(Button.B, "back");
    }

    /** Scrolls by the wheel, or with a finger that drags the rows. */
    private void scroll(InputEvents events) {
        PointerEvents pointer = events.pointer;
        if (events.wheel() != 0) {
            scrollTo(firstShown + events.wheel() * ROWS_A_NOTCH);
        } else if (pointer.goesDown()) {
            firstShownAtTouch = firstShown;
        } else if (scrolls() && pointer.button() == Input.FINGER && pointer.wasDragged()) {
            pointer.cancelTap();
            scrollTo(firstShownAtTouch - pointer.dragDown() / DialogStyle.ROW_HEIGHT);
        }
    }

    private void scrollTo(int wanted) {
        int first = Math.max(0, Math.min(wanted, rows.size() - shownRows()));
        if (first != firstShown) {
            firstShown = first;
            cursor = heads.get(Math.max(first, Math.min(cursor, first + shownRows() - 1)));
            repaint();
            cursorMoved();
        }
    }

    private boolean isOnRow(InputEvents events) {
        int y = events.pointerY();
        return contains(events.pointerX(), y) && y >= rowTop(firstShown) && y < rowTop(firstShown + shownRows());
    }

    /** A click on an arrow turns a page, and one outside cancels. */
    private void clickBesideRows(int x, int y) {
        int fromRight = left + width - x;
        if (!contains(x, y)) {
            cancel();
        } else if (y >= hintTop() && fromRight <= 2 * ARROW_WIDTH) {
            scrollTo(firstShown + (fromRight > ARROW_WIDTH ? -MOST_ROWS : MOST_ROWS));
        }
    }

    private void accept() {
        close();
        int entry = 0;
        for (int row = 0; row < cursor; row++) {
            entry += heads.get(row) == row ? 1 : 0;
        }
        chosen(entry);
    }

    private void cancel() {
        close();
        cancelled();
    }

    /** Moves the cursor, and scrolls its entry into view. */
    private void moveTo(int wanted) {
        light(Math.max(0, Math.min(wanted, rows.size() - 1)));
        scrollTo(Math.min(cursor, Math.max(endOfEntry() - shownRows(), firstShown)));
    }

    private void light(int row) {
        repaintEntry();
        cursor = heads.get(row);
        repaintEntry();
        cursorMoved();
    }

    private void repaintEntry() {
        int first = Math.max(cursor, firstShown);
        int end = Math.min(endOfEntry(), firstShown + shownRows());
        if (first < end) {
            repaint(left, rowTop(first), width, (end - first) * DialogStyle.ROW_HEIGHT);
        }
    }

    private boolean scrolls() {
        return rows.size() > MOST_ROWS;
    }

    private int hintTop() {
        return top + height - DialogStyle.HINT_HEIGHT - 1;
    }

    private int endOfEntry() {
        int end = cursor + 1;
        while (end < rows.size() && heads.get(end) == cursor) {
            end++;
        }
        return end;
    }

    private int shownRows() {
        return Math.min(rows.size(), MOST_ROWS);
    }

    private int rowTop(int row) {
        return top + TITLE_HEIGHT + 2 + (row - firstShown) * DialogStyle.ROW_HEIGHT;
    }
}
