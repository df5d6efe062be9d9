package org.verbsmith.engine.screen;

import static org.verbsmith.engine.screen.ScreenLayout.CELL_WIDTH;
import static org.verbsmith.engine.screen.ScreenLayout.COLUMNS;
import static org.verbsmith.engine.screen.ScreenLayout.ROWS;

import org.verbsmith.engine.picture.Ega;

/** AGI's 40 by 25 text cells, which lie over the picture. Cells off the grid are ignored. */
public final class TextGrid {
    /** A cell through which the picture shows. Any other holds background, foreground and character. */
    public static final int CLEAR = 0;

    private static final int UPRIGHT = 179;
    private static final int TOP_RIGHT = 191;
    private static final int BOTTOM_LEFT = 192;
    private static final int BAR = 196;
    private static final int BOTTOM_RIGHT = 217;
    private static final int TOP_LEFT = 218;

    private final char[] cells = new char[ROWS * COLUMNS];
    private final byte[] filledInRow = new byte[ROWS];
    private final ScreenLayout layout;
    private final Damage damage;
    private int filledRows;
    private int usedRows;

    TextGrid(ScreenLayout layout, Damage damage) {
        this.layout = layout;
        this.damage = damage;
    }

    public static int cell(int character, int foreground, int background) {
        return background << 12 | (character == ' ' ? 0 : foreground << 8) | character;
    }

    /** A row's characters, with spaces where the picture shows. */
    public String row(int row) {
        char[] characters = new char[COLUMNS];
        for (int column = 0; column < COLUMNS; column++) {
            int cell = cells[row * COLUMNS + column];
            characters[column] = cell == CLEAR ? ' ' : (char) (cell & 0xFF);
        }
        return new String(characters);
    }

    public void set(int row, int column, int cell) {
        fill(row, column, row, column, cell);
    }

    public void write(int row, int column, String text, int foreground, int background) {
        int end = row < 0 || row >= ROWS ? 0 : Math.min(column + text.length(), COLUMNS);
        int first = COLUMNS;
        int last = 0;
        for (int at = Math.max(column, 0); at < end; at++) {
            int cell = cell(text.charAt(at - column) & 0xFF, foreground, background);
            if (cells[row * COLUMNS + at] != cell) {
                change(row, at, cell);
                first = Math.min(first, at);
                last = at;
            }
        }
        noteChanged(row, first, last);
    }

    /** Draws an empty box with a line around it. All four limits are inclusive. */
    public void frame(int top, int left, int bottom, int right, int foreground, int background) {
        fill(top, left, bottom, right, cell(UPRIGHT, foreground, background));
        fill(top, left + 1, bottom, right - 1, cell(BAR, foreground, background));
        fill(top + 1, left + 1, bottom - 1, right - 1, cell(' ', foreground, background));
        set(top, left, cell(TOP_LEFT, foreground, background));
        set(top, right, cell(TOP_RIGHT, foreground, background));
        set(bottom, left, cell(BOTTOM_LEFT, foreground, background));
        set(bottom, right, cell(BOTTOM_RIGHT, foreground, background));
    }

    /** Fills a rectangle of cells. All four limits are inclusive. */
    public void fill(int top, int left, int bottom, int right, int cell) {
        for (int row = Math.max(top, 0); row <= bottom && row < ROWS; row++) {
            if (cell != CLEAR || filledInRow[row] != 0) {
                fillRow(row, Math.max(left, 0), Math.min(right, COLUMNS - 1), cell);
            }
        }
    }

    private void fillRow(int row, int left, int right, int cell) {
        char[] all = cells;
        int first = COLUMNS;
        int last = 0;
        for (int column = left; column <= right; column++) {
            if (all[row * COLUMNS + column] != cell) {
                change(row, column, cell);
                first = Math.min(first, column);
                last = column;
            }
        }
        noteChanged(row, first, last);
    }

    private void change(int row, int column, int cell) {
        if (cells[row * COLUMNS + column] == CLEAR || cell == CLEAR) {
            filledInRow[row] += (byte) (cell == CLEAR ? -1 : 1);
        }
        cells[row * COLUMNS + column] = (char) cell;
        if (isVisibleOnBlack(cell)) {
            usedRows |= 1 << row;
        }
    }

    /** Notes a change to some columns of a row, both inclusive. There is none if the first is beyond the last. */
    private void noteChanged(int row, int first, int last) {
        if (first <= last) {
            filledRows = filledInRow[row] == 0 ? filledRows & ~(1 << row) : filledRows | 1 << row;
            damage.add(first * CELL_WIDTH, layout.rowTop(row), (last + 1) * CELL_WIDTH, layout.rowTop(row + 1));
        }
    }

    /** Whether any of these rows, both inclusive, has a cell that is not clear. */
    boolean hasText(int top, int bottom) {
        return (filledRows >> top & ((2 << (bottom - top)) - 1)) != 0;
    }

    /** A bit for each row that has shown something since {@link #forgetUsedRows()}. */
    int usedRows() {
        return usedRows;
    }

    void forgetUsedRows() {
        usedRows = 0;
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < COLUMNS && filledInRow[row] != 0; column++) {
                if (isVisibleOnBlack(cells[row * COLUMNS + column])) {
                    usedRows |= 1 << row;
                    break;
                }
            }
        }
    }

    void paint(Canvas canvas) {
        if (filledRows == 0) {
            return;
        }
        for (int row = layout.rowAt(canvas.top); row < ROWS && layout.rowTop(row) < canvas.bottom; row++) {
            int top = layout.rowTop(row);
            int height = layout.rowTop(row + 1) - top;
            if (filledInRow[row] != 0 && height > 0) {
                paintRow(canvas, row, top, height);
            }
        }
    }

    private void paintRow(Canvas canvas, int row, int top, int height) {
        int start = row * COLUMNS;
        int end = canvas.right / CELL_WIDTH;
        int column = canvas.left / CELL_WIDTH;
        while (column < end) {
            int first = cells[start + column];
            int runEnd = column + 1;
            if (first != CLEAR) {
                while (runEnd < end && cells[start + runEnd] != CLEAR && cells[start + runEnd] >> 12 == first >> 12) {
                    runEnd++;
                }
                canvas.fill(
                        column * CELL_WIDTH, top, (runEnd - column) * CELL_WIDTH, height, Canvas.solid(first >> 12));
                for (; column < runEnd; column++) {
                    int cell = cells[start + column];
                    if ((cell & 0xFF) != ' ') {
                        canvas.cellGlyph(cell & 0xFF, column * CELL_WIDTH, top, height, Canvas.solid(cell >> 8 & 0x0F));
                    }
                }
            }
            column = runEnd;
        }
    }

    private static boolean isVisibleOnBlack(int cell) {
        return cell >> 8 != Ega.BLACK;
    }
}
