package org.verbsmith.engine.screen;

import org.verbsmith.engine.host.Display;
import org.verbsmith.engine.picture.Planes;

/**
 * The mapping between AGI's screen and ours, both ways.
 *
 * <p>Across, two AGI pixels become three, so a text cell is six wide. Down, AGI has 200 lines and we have 160. The four
 * text rows outside the picture get seven lines each while they are in use and none otherwise, and the picture gets the
 * rest. Where two of its rows fall on one line they are blended, so none is lost.
 */
public final class ScreenLayout {
    public static final int COLUMNS = 40;
    public static final int ROWS = 25;
    public static final int CELL_WIDTH = 6;
    public static final int PICTURE_ROWS = 21;

    private static final int AGI_ROW_HEIGHT = 8;
    private static final int OUTER_ROW_HEIGHT = 7;

    private final int[] rowTops = new int[ROWS + 1];
    private final byte[] lineOfPictureRow = new byte[Planes.HEIGHT];
    private final byte[] pictureRowOfLine = new byte[Display.HEIGHT + 1];
    private int pictureRow = -1;
    private int outerRows;
    private boolean textMode;
    private int pictureTop;
    private int pictureBottom;
    private int reservedAbove;
    private int reservedBelow;

    /**
     * Recomputes the layout, and returns whether it changed.
     *
     * @param usedRows a bit for each text row that must be in view
     */
    boolean arrange(int newPictureRow, int usedRows, boolean newTextMode) {
        int newOuterRows = newTextMode ? 0 : (usedRows & ~(((1 << PICTURE_ROWS) - 1) << newPictureRow));
        if (newPictureRow == pictureRow && newOuterRows == outerRows && newTextMode == textMode) {
            return false;
        }
        pictureRow = newPictureRow;
        outerRows = newOuterRows;
        textMode = newTextMode;
        rowTops[0] = textMode ? 0 : reservedAbove;
        pictureTop = rowTops[0] + OUTER_ROW_HEIGHT * Integer.bitCount(outerRows & ((1 << pictureRow) - 1));
        pictureBottom = Display.HEIGHT - reservedBelow - OUTER_ROW_HEIGHT * Integer.bitCount(outerRows >> pictureRow);
        mapPictureRows();
        mapTextRows();
        return true;
    }

    /** Keeps lines at the top and the bottom free for an icon bar. */
    public void reserve(int above, int below) {
        if (above != reservedAbove || below != reservedBelow) {
            reservedAbove = above;
            reservedBelow = below;
            pictureRow = -1;
        }
    }

    public boolean isInPicture(int screenY) {
        return !textMode && screenY >= pictureTop && screenY < pictureBottom;
    }

    public static int toScreenX(int pictureX) {
        return (pictureX * 3) >> 1;
    }

    public static int toPictureX(int screenX) {
        return (2 * screenX + 1) / 3;
    }

    /** The line that shows a row of the picture; the row is clamped to the picture. */
    public int toScreenY(int pictureY) {
        return lineOfPictureRow[Math.max(0, Math.min(pictureY, Planes.HEIGHT - 1))] & 0xFF;
    }

    /** The first row of the picture that a line shows; the line is clamped to the picture. */
    public int toPictureY(int screenY) {
        return pictureRowOfLine[Math.max(pictureTop, Math.min(screenY, pictureBottom))] & 0xFF;
    }

    /** Converts a line of the display to one of the 200 lines of AGI's screen. */
    public int toAgiScreenY(int anyScreenY) {
        int screenY = Math.max(rowTops[0], Math.min(anyScreenY, rowTops[ROWS] - 1));
        if (isInPicture(screenY)) {
            return pictureRow * AGI_ROW_HEIGHT + toPictureY(screenY);
        }
        int row = rowAt(screenY);
        return row * AGI_ROW_HEIGHT + (screenY - rowTops[row]) * AGI_ROW_HEIGHT / (rowTops[row + 1] - rowTops[row]);
    }

    /** Converts one of the 200 lines of AGI's screen to a line of the display; 200 itself gives the bottom edge. */
    public int fromAgiScreenY(int agiY) {
        int row = agiY / AGI_ROW_HEIGHT;
        if (row >= ROWS) {
            return rowTops[ROWS];
        }
        return rowTops[row] + agiY % AGI_ROW_HEIGHT * (rowTops[row + 1] - rowTops[row]) / AGI_ROW_HEIGHT;
    }

    /** The first line of a text row. Row 25 gives the bottom edge. */
    public int rowTop(int row) {
        return rowTops[row];
    }

    /** What {@link #toPictureY} gives, by line, as unsigned bytes. */
    byte[] pictureRowsOfLines() {
        return pictureRowOfLine;
    }

    int rowAt(int screenY) {
        int row = 0;
        while (row < ROWS - 1 && rowTops[row + 1] <= screenY) {
            row++;
        }
        return row;
    }

    int pictureTop() {
        return pictureTop;
    }

    int pictureBottom() {
        return pictureBottom;
    }

    private void mapPictureRows() {
        int height = pictureBottom - pictureTop;
        int line = pictureTop;
        int remainder = 0;
        pictureRowOfLine[line] = 0;
        for (int y = 0; y < Planes.HEIGHT; y++) {
            lineOfPictureRow[y] = (byte) line;
            remainder += height;
            if (remainder >= Planes.HEIGHT) {
                remainder -= Planes.HEIGHT;
                pictureRowOfLine[++line] = (byte) (y + 1);
            }
        }
    }

    private void mapTextRows() {
        for (int row = 1; row <= ROWS; row++) {
            int inPicture = row - pictureRow;
            if (textMode) {
                rowTops[row] = row * Display.HEIGHT / ROWS;
            } else if (inPicture > 0 && inPicture <= PICTURE_ROWS) {
                rowTops[row] = inPicture == PICTURE_ROWS ? pictureBottom : toScreenY(inPicture * AGI_ROW_HEIGHT);
            } else {
                rowTops[row] = rowTops[row - 1] + (outerRows >> (row - 1) & 1) * OUTER_ROW_HEIGHT;
            }
        }
    }
}
