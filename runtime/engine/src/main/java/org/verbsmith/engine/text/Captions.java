package org.verbsmith.engine.text;

import java.util.List;
import org.verbsmith.engine.picture.Ega;
import org.verbsmith.engine.screen.Screen;
import org.verbsmith.engine.screen.ScreenLayout;
import org.verbsmith.engine.screen.TextGrid;
import org.verbsmith.engine.state.Flags;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.Variables;

/** Writes into the text cells, the status line among them, and switches between text and graphics. */
public final class Captions {
    private static final int LAST_ROW = ScreenLayout.ROWS - 1;
    private static final int LAST_COLUMN = ScreenLayout.COLUMNS - 1;
    private static final int SOUND_COLUMN = 30;

    private final GameState state;
    private final Screen screen;
    private final Windows windows;

    /** The status line is drawn for every room, and takes the GBA a millisecond to word. */
    private String status = "";

    private int statusValues = -1;

    public Captions(GameState state, Screen screen, Windows windows) {
        this.state = state;
        this.screen = screen;
        this.windows = windows;
    }

    /** Writes text into the cells. Later lines start at column 0, as does whatever runs past the right edge. */
    public void display(int firstRow, int firstColumn, String text) {
        boolean inverse = state.background != Ega.BLACK && !screen.isInTextMode();
        int foreground = inverse ? Ega.BLACK : state.foreground;
        int background = inverse ? Ega.WHITE : state.background;
        List<String> lines = Wrap.lines(text.replace('\r', '\n'), ScreenLayout.COLUMNS);
        int row = Math.min(firstRow, LAST_ROW);
        int column = Math.min(firstColumn, LAST_COLUMN);
        windows.makeWayFor(row, row + lines.size() - 1);
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            screen.text.write(row, column, line, foreground, background);
            if (column + line.length() >= ScreenLayout.COLUMNS) {
                row = Math.min(row + 1, LAST_ROW);
                screen.text.write(row, column - ScreenLayout.COLUMNS, line, foreground, background);
            }
            row = Math.min(row + 1, LAST_ROW);
            column = 0;
        }
    }

    /** Clears a rectangle of cells. All four limits are inclusive; a bottom above the top means the top row alone. */
    public void clear(int top, int left, int bottom, int right, int colour) {
        int lastRow = Math.max(top, bottom);
        int background = colour == Ega.BLACK || screen.isInTextMode() ? Ega.BLACK : Ega.WHITE;
        windows.makeWayFor(top, lastRow);
        screen.text.fill(top, left, lastRow, right, TextGrid.cell(' ', Ega.BLACK, background));
    }

    public void clearRow(int row) {
        clear(row, 0, row, LAST_COLUMN, Ega.BLACK);
    }

    /** What is being typed is shown elsewhere, so drawing the input line only wipes its row. */
    public void drawInputLine() {
        if (state.inputEnabled) {
            clearRow(state.inputRow);
        }
    }

    public void drawStatusLine() {
        if (!state.statusLineShown) {
            return;
        }
        int score = state.variables.get(Variables.SCORE);
        int highest = state.variables.get(Variables.MAXIMUM_SCORE);
        boolean soundOn = state.flags.isSet(Flags.SOUND_ON);
        int values = score << 9 | highest << 1 | (soundOn ? 1 : 0);
        if (values != statusValues) {
            statusValues = values;
            StringBuilder line =
                    new StringBuilder(" Score:").append(score).append(" of ").append(highest);
            padTo(line, SOUND_COLUMN);
            line.append(soundOn ? "Sound:on" : "Sound:off");
            padTo(line, ScreenLayout.COLUMNS);
            status = line.toString();
        }
        screen.text.write(state.statusRow, 0, status, Ega.BLACK, Ega.WHITE);
    }

    public void showText() {
        windows.close();
        screen.showText(state.background);
    }

    public void showGraphics() {
        windows.close();
        screen.showGraphics();
        drawStatusLine();
    }

    private static void padTo(StringBuilder line, int length) {
        while (line.length() < length) {
            line.append(' ');
        }
    }
}
