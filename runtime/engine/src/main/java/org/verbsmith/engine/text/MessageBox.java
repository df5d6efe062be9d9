package org.verbsmith.engine.text;

import java.util.List;
import org.verbsmith.engine.dialog.DialogStyle;
import org.verbsmith.engine.host.Display;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.picture.Ega;
import org.verbsmith.engine.screen.Canvas;
import org.verbsmith.engine.screen.Panel;
import org.verbsmith.engine.screen.Screen;
import org.verbsmith.engine.screen.ScreenLayout;
import org.verbsmith.engine.screen.TextGrid;

/** The white box of a message, drawn in the regular font and so a little taller than the cells it stands for. */
final class MessageBox extends Panel {
    static final int CENTRED = -1;
    static final int NO_BUTTON = -1;

    private static final int MOST_LINES = 19;
    private static final int MOST_SPOKEN_LINES = 8;
    private static final int NAME_HEIGHT = 11;
    private static final int WIDEST_WRAP = 39;
    private static final int MARGIN_ACROSS = 6;
    private static final int MARGIN_DOWN = 4;
    private static final int BUTTON_WIDTH = 48;
    private static final int BUTTON_HEIGHT = 13;
    private static final int BUTTON_GAP = 8;
    private static final int PAPER = Canvas.solid(Ega.WHITE);
    private static final int BACKDROP = Canvas.solid(Ega.LIGHT_GREY);
    private static final int FRAME = Canvas.solid(Ega.RED);

    private final Byline byline;
    private final List<String> lines;
    private final int columns;
    private final int rows;
    private final int row;
    private final int column;
    private int firstLine;
    private String[] buttons = {};
    private boolean inCells;

    /** The row counts from the top of the picture. Either it or the column may be {@link #CENTRED}. */
    MessageBox(
            Screen screen, String text, Byline byline, int wrapWidth, int pictureRow, int wantedRow, int wantedColumn) {
        super(screen, Layer.GAME);
        List<String> asked = Wrap.lines(text, Math.min(wrapWidth, ScreenLayout.COLUMNS));
        this.byline = byline;
        boolean spoken = byline != Byline.NONE;
        lines = asked.size() > MOST_LINES && !spoken ? Wrap.lines(text, WIDEST_WRAP) : asked;
        columns = Math.max(Wrap.longest(lines), Math.min(byline.name.length(), wrapWidth));
        rows = spoken
                ? Math.min(lines.size(), MOST_SPOKEN_LINES)
                : lines.size() > MOST_LINES ? MOST_LINES - 1 : lines.size();
        int rowInPicture = wantedRow == CENTRED ? 1 + (MOST_LINES - rows) / 2 : wantedRow;
        row = Math.min(pictureRow + rowInPicture, ScreenLayout.ROWS - rows);
        int room = ScreenLayout.COLUMNS - columns;
        column = wantedColumn == CENTRED ? room / 2 : Math.min(wantedColumn, room);
    }

    /** Shows the box, with any buttons in a row under the text. */
    void show(String[] labels) {
        buttons = labels;
        int footerHeight =
                buttons.length > 0 ? BUTTON_HEIGHT + MARGIN_DOWN : rows < lines.size() ? Canvas.LINE_HEIGHT : 0;
        int textWidth = Math.max(columns * Canvas.GLYPH_WIDTH, buttonsWidth());
        int boxWidth = Math.min(indent() + textWidth + 2 * MARGIN_ACROSS, Display.WIDTH);
        int textHeight = nameHeight() + rows * Canvas.LINE_HEIGHT + footerHeight;
        int boxHeight = Math.max(textHeight, byline.portraitHeight) + 2 * MARGIN_DOWN;
        ScreenLayout layout = screen.arrange();
        int x = column * ScreenLayout.CELL_WIDTH - MARGIN_ACROSS - indent() / 2;
        int y = byline == Byline.NONE
                ? (layout.rowTop(row) + layout.rowTop(row + rows) - boxHeight) / 2
                : layout.rowTop(row);
        showAt(clamp(x, Display.WIDTH - boxWidth), clamp(y, Display.HEIGHT - boxHeight), boxWidth, boxHeight);
    }

    /** The index of the button at a pixel, or {@link #NO_BUTTON}. */
    int buttonAt(int x, int y) {
        for (int button = 0; button < buttons.length; button++) {
            if (x >= buttonLeft(button)
                    && x < buttonLeft(button) + BUTTON_WIDTH
                    && y >= buttonTop()
                    && y < buttonTop() + BUTTON_HEIGHT) {
                return button;
            }
        }
        return NO_BUTTON;
    }

    /** Turns a page forwards for 1 or back for -1. Returns false if there is no such page. */
    boolean turnPage(int way) {
        int next = firstLine + way * rows;
        if (next < 0 || next >= lines.size()) {
            return false;
        }
        firstLine = next;
        repaint();
        return true;
    }

    /** Redraws the box as text cells if it overlaps these rows, since games write captions into a window left open. */
    void makeWayFor(int firstRow, int lastRow) {
        if (inCells || lastRow < row || firstRow >= row + rows) {
            return;
        }
        inCells = true;
        hide();
        TextGrid grid = screen.text;
        int bottom = row + rows;
        int right = column + columns;
        grid.frame(row - 1, column - 1, bottom, right, Ega.RED, Ega.WHITE);
        for (int line = 0; line < rows; line++) {
            grid.write(row + line, column, lines.get(line), Ega.BLACK, Ega.WHITE);
        }
    }

    /** Closes the box and wipes the captions under it. Sierra put the picture back there, and games count on that. */
    void close() {
        hide();
        int margin = inCells ? 1 : 0;
        if (!screen.isInTextMode() || inCells) {
            screen.text.fill(row - margin, column - 1, row + rows - 1 + margin, column + columns, screen.blankCell());
        }
    }

    @Override
    protected void paint(Canvas canvas) {
        canvas.fill(left, top, width, height, PAPER);
        canvas.outline(left + 1, top + 1, width - 2, height - 2, FRAME);
        int x = left + indent() + Math.min(MARGIN_ACROSS, (width - columns * Canvas.GLYPH_WIDTH) / 2);
        int textTop = top + MARGIN_DOWN + nameHeight();
        if (byline.portrait != Pack.ABSENT) {
            canvas.fill(left + MARGIN_DOWN, top + MARGIN_DOWN, byline.portraitWidth, byline.portraitHeight, BACKDROP);
            canvas.image(byline.portrait, left + MARGIN_DOWN, top + MARGIN_DOWN);
        }
        canvas.text(DialogStyle.fit(byline.name, columns), x, top + MARGIN_DOWN + 1, FRAME);
        int end = Math.min(firstLine + rows, lines.size());
        for (int line = firstLine; line < end; line++) {
            int y = textTop + (line - firstLine) * Canvas.LINE_HEIGHT;
            canvas.text(lines.get(line), x, y, Canvas.solid(Ega.BLACK));
        }
        int footer = textTop + rows * Canvas.LINE_HEIGHT;
        int right = left + width - MARGIN_ACROSS;
        if (end < lines.size()) {
            canvas.glyph(DialogStyle.POINTS_DOWN, right - Canvas.GLYPH_WIDTH, footer, FRAME);
        }
        for (int button = 0; button < buttons.length; button++) {
            int indent = (BUTTON_WIDTH - buttons[button].length() * Canvas.GLYPH_WIDTH + 1) / 2;
            canvas.outline(buttonLeft(button), buttonTop(), BUTTON_WIDTH, BUTTON_HEIGHT, FRAME);
            canvas.text(buttons[button], buttonLeft(button) + indent, buttonTop() + 3, FRAME);
        }
    }

    /** The width that the portrait takes. */
    private int indent() {
        return byline.portrait == Pack.ABSENT ? 0 : byline.portraitWidth + MARGIN_DOWN;
    }

    private int nameHeight() {
        return byline.name.isEmpty() ? 0 : NAME_HEIGHT;
    }

    private int buttonsWidth() {
        return buttons.length * (BUTTON_WIDTH + BUTTON_GAP) - BUTTON_GAP;
    }

    private int buttonLeft(int button) {
        return left + (width - buttonsWidth()) / 2 + button * (BUTTON_WIDTH + BUTTON_GAP);
    }

    private int buttonTop() {
        return top + height - MARGIN_DOWN - BUTTON_HEIGHT - 1;
    }

    private static int clamp(int value, int highest) {
        return Math.max(0, Math.min(value, highest));
    }
}
