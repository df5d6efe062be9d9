package org.verbsmith.engine.dialog;

import java.util.ArrayList;
import java.util.List;
import org.verbsmith.engine.host.Display;
import org.verbsmith.engine.screen.Canvas;

/** A titled list that scrolls, from which the player may choose one row. */
public abstract class ListDialog extends Dialog {
    private static final int MOST_ROWS = 14;
    private static final int FEWEST_COLUMNS = 22;
    private static final int MOST_COLUMNS = 38;
    private static final int TITLE_HEIGHT = 12;

    private final String title;
    private final List<String> rows = new ArrayList<>();
    private String verb = "";
    private int cursor;
    private int firstShown;

    protected ListDialog(Dialogs dialogs, String title) {
        super(dialogs, Layer.HANDHELD);
        this.title = title;
    }

    /** Called after the dialog has closed. */
    protected abstract void chosen(int row);

    /** Called after the dialog has closed. */
    protected void cancelled() {}

    protected final void addRow(String row) {
        rows.add(row);
    }

    protected final int cursor() {
        return cursor;
    }

    /** Opens the list, which has at least one row. The verb says what A does; with none, it is only to be read. */
    protected final void open(String newVerb, int row) {
        verb = newVerb;
        int columns = Math.max(FEWEST_COLUMNS, title.length());
        for (int index = 0; index < rows.size(); index++) {
            columns = Math.max(columns, rows.get(index).length());
        }
        int newWidth = Math.min(columns, MOST_COLUMNS) * Canvas.GLYPH_WIDTH + 8;
        int newHeight = TITLE_HEIGHT + shownRows() * Look.ROW_HEIGHT + Look.HINT_HEIGHT + 5;
        showAt((Display.WIDTH - newWidth) / 2, (Display.HEIGHT - newHeight) / 2, newWidth, newHeight);
        moveTo(row);
        dialogs.open(this);
    }

    @Override
    protected final void respond(Controls controls) {
        if (controls.points() && isOnRow(controls)) {
            moveTo(firstShown + (controls.pointerY() - rowTop(firstShown)) / Look.ROW_HEIGHT);
        }
        if (controls.click() == 1 && !isOnRow(controls)) {
            clickBesideRows(controls.pointerX(), controls.pointerY());
        } else if (controls.accepts()) {
            accept();
        } else if (controls.cancels()) {
            cancel();
        } else if (controls.down() != 0 && verb.isEmpty()) {
            moveTo(controls.down() < 0 ? firstShown - 1 : firstShown + shownRows());
        } else if (controls.down() != 0) {
            moveTo(Math.floorMod(cursor + controls.down(), rows.size()));
        } else if (controls.turn() != 0 || controls.across() != 0) {
            moveTo(cursor + (controls.turn() + controls.across()) * MOST_ROWS);
        }
    }

    @Override
    protected final void paint(Canvas canvas) {
        int hintTop = top + height - Look.HINT_HEIGHT - 1;
        canvas.fill(left, top, width, height, Look.PAPER);
        canvas.fill(left, top, width, TITLE_HEIGHT, Look.BAR);
        canvas.fill(left, hintTop, width, Look.HINT_HEIGHT, Look.BAR);
        canvas.outline(left, top, width, height, Look.EDGE);
        canvas.text(title, left + 4, top + 3, Look.ACCENT);
        for (int row = firstShown; row < firstShown + shownRows(); row++) {
            boolean lit = row == cursor && !verb.isEmpty();
            Look.cell(canvas, rows.get(row), left + 2, rowTop(row), width - 4, lit, Look.INK);
        }
        int x = verb.isEmpty() ? left + 4 : Look.hint(canvas, "A", verb, left + 4, hintTop);
        Look.hint(canvas, "B", "back", x, hintTop);
        if (firstShown > 0) {
            canvas.glyph(Look.POINTS_UP, left + width - 16, hintTop, Look.CURSOR);
        }
        if (firstShown + shownRows() < rows.size()) {
            canvas.glyph(Look.POINTS_DOWN, left + width - 9, hintTop, Look.CURSOR);
        }
    }

    private boolean isOnRow(Controls controls) {
        int y = controls.pointerY();
        return contains(controls.pointerX(), y) && y >= rowTop(firstShown) && y < rowTop(firstShown + shownRows());
    }

    /** The title turns a page back and the foot a page on; a click outside backs out. */
    private void clickBesideRows(int x, int y) {
        if (!contains(x, y)) {
            cancel();
        } else if (y < rowTop(firstShown)) {
            moveTo(firstShown - MOST_ROWS);
        } else {
            moveTo(firstShown + shownRows() - 1 + MOST_ROWS);
        }
    }

    private void accept() {
        close();
        chosen(cursor);
    }

    private void cancel() {
        close();
        cancelled();
    }

    private void moveTo(int wanted) {
        repaint(left, rowTop(cursor), width, Look.ROW_HEIGHT);
        cursor = Math.max(0, Math.min(wanted, rows.size() - 1));
        int first = Math.max(cursor - shownRows() + 1, Math.min(firstShown, cursor));
        if (first != firstShown) {
            firstShown = first;
            repaint();
        }
        repaint(left, rowTop(cursor), width, Look.ROW_HEIGHT);
    }

    private int shownRows() {
        return Math.min(rows.size(), MOST_ROWS);
    }

    private int rowTop(int row) {
        return top + TITLE_HEIGHT + 2 + (row - firstShown) * Look.ROW_HEIGHT;
    }
}
