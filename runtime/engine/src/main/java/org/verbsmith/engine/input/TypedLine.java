package org.verbsmith.engine.input;

import org.verbsmith.engine.dialog.DialogStyle;
import org.verbsmith.engine.host.Display;
import org.verbsmith.engine.host.Key;
import org.verbsmith.engine.parser.Sentence;
import org.verbsmith.engine.screen.Canvas;
import org.verbsmith.engine.screen.Panel;
import org.verbsmith.engine.screen.Screen;
import org.verbsmith.engine.screen.ScreenLayout;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.Strings;
import org.verbsmith.engine.state.Variables;
import org.verbsmith.engine.text.MessageExpander;

/** The line being typed on a real keyboard, shown in a strip of the screen only while it isn't empty. */
public final class TypedLine extends Panel {
    private static final int HEIGHT = 10;

    private final GameState state;
    private final MessageExpander messages;
    private String text = "";
    private String previous = "";
    private String shown = "";

    public TypedLine(Screen screen, GameState state, MessageExpander messages) {
        super(screen, Layer.GAME);
        this.state = state;
        this.messages = messages;
    }

    /** The game's prompt, which some use to tell the player things. */
    public String prompt() {
        return messages.expand(state.strings.get(Strings.PROMPT));
    }

    /** How many characters a line may have. */
    public int capacity() {
        int room = ScreenLayout.COLUMNS - state.strings.get(Strings.PROMPT).length() - (state.cursor == 0 ? 0 : 1);
        return Math.min(state.variables.get(Variables.INPUT_LENGTH), room);
    }

    public void echo() {
        if (state.takesCommands() && previous.length() > text.length()) {
            change(text + previous.substring(text.length()));
        }
    }

    public void clear() {
        change("");
    }

    /** Shows or hides the strip, by whether the game is accepting input. */
    public void refresh() {
        if (text.isEmpty() || !state.takesCommands()) {
            hide();
        } else {
            shown = DialogStyle.tail(
                    prompt() + text + (state.cursor == 0 ? ' ' : (char) state.cursor), ScreenLayout.COLUMNS);
            showAt(0, Display.HEIGHT - HEIGHT, Display.WIDTH, HEIGHT);
        }
    }

    public boolean isEmpty() {
        return text.isEmpty();
    }

    void edit(int key) {
        if (key == Key.BACKSPACE && !text.isEmpty()) {
            change(text.substring(0, text.length() - 1));
        } else if (key == ' ' && text.isEmpty()) {
            // Holding Space shows the things' names, and must not fill the line.
            return;
        } else if (Key.isPrintable(key) && text.length() < capacity()) {
            change(text + (char) key);
        }
    }

    String take() {
        previous = text;
        clear();
        return previous;
    }

    /** Stores a sentence that was not typed here, so that {@code echo.line} can repeat it. */
    void remember(Sentence sentence) {
        previous = sentence.toString();
    }

    @Override
    protected void paint(Canvas canvas) {
        canvas.fill(left, top, width, height, DialogStyle.BAR);
        canvas.text(shown, 0, top + 1, DialogStyle.INK);
    }

    private void change(String newText) {
        text = newText;
        refresh();
    }
}
