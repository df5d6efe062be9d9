package org.verbsmith.engine.text;

import org.jspecify.annotations.Nullable;
import org.verbsmith.engine.dialog.Dialogs;
import org.verbsmith.engine.host.Observer;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.state.Flags;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.Variables;

/** Opens message windows. There is one at a time. */
public final class Windows {
    private static final int USUAL_WIDTH = 30;
    private static final int WIDTH_BESIDE_PORTRAIT = 26;
    private static final int TICKS_PER_HALF_SECOND = 30;

    private final GameState state;
    private final Dialogs dialogs;
    private final Observer observer;
    private @Nullable MessageBox leftOpen;
    private int opened;

    public Windows(GameState state, Dialogs dialogs, Observer observer) {
        this.state = state;
        this.dialogs = dialogs;
        this.observer = observer;
    }

    /** How many windows have opened. The count only grows, and may wrap. */
    public int opened() {
        return opened;
    }

    public void print(String text) {
        printAt(text, MessageBox.CENTRED, MessageBox.CENTRED, USUAL_WIDTH);
    }

    /** Shows a game's message at a place. A width of 0 means the usual one. */
    public void printAt(String text, int row, int column, int width) {
        MessageBox box = open(text, row, column, width == 0 ? USUAL_WIDTH : width);
        if (state.flags.isSet(Flags.LEAVE_WINDOW) && state.version.hasMenus()) {
            state.flags.reset(Flags.LEAVE_WINDOW);
            leftOpen = box;
            return;
        }
        int halfSeconds = state.variables.get(Variables.WINDOW_TIME);
        dialogs.open(new MessageWait(dialogs, box, halfSeconds * TICKS_PER_HALF_SECOND) {
            @Override
            void finished() {
                state.variables.set(Variables.WINDOW_TIME, 0);
            }
        });
    }

    /** Shows a message of the interpreter's own, which always waits for the player. */
    public void tell(String text) {
        tell(text, () -> {});
    }

    public void tell(String text, Runnable onClosing) {
        dialogs.open(new MessageWait(dialogs, openCentred(text), 0) {
            @Override
            protected void close() {
                super.close();
                onClosing.run();
            }
        });
    }

    /** Shows what someone says, near the top, so that the characters stay in view. */
    public void speak(String text, Byline byline) {
        close();
        opened++;
        observer.windowOpened(byline.name.isEmpty() ? text : byline.name + ": " + text);
        int width = byline.portrait == Pack.ABSENT ? USUAL_WIDTH : WIDTH_BESIDE_PORTRAIT;
        MessageBox box = new MessageBox(dialogs.screen, text, byline, width, state.pictureRow, 1, MessageBox.CENTRED);
        box.show(new String[0]);
        dialogs.open(new MessageWait(dialogs, box, 0));
    }

    public void pause() {
        dialogs.open(new MessageWait(dialogs, openCentred("Game paused.", "A go on"), 0) {
            @Override
            protected boolean stopsClock() {
                return true;
            }
        });
    }

    public void ask(String question, Runnable ifYes) {
        dialogs.open(new Confirmation(dialogs, openCentred(question, Confirmation.BUTTONS), ifYes));
    }

    /** Closes the window that flag 15 left open, if there is one. */
    public void close() {
        if (leftOpen != null) {
            leftOpen.close();
            leftOpen = null;
        }
    }

    void makeWayFor(int firstRow, int lastRow) {
        if (leftOpen != null) {
            leftOpen.makeWayFor(firstRow, lastRow);
        }
    }

    private MessageBox openCentred(String text, String... buttons) {
        return open(text, MessageBox.CENTRED, MessageBox.CENTRED, USUAL_WIDTH, buttons);
    }

    private MessageBox open(String text, int row, int column, int width, String... buttons) {
        close();
        opened++;
        observer.windowOpened(text);
        MessageBox box = new MessageBox(dialogs.screen, text, Byline.NONE, width, state.pictureRow, row, column);
        box.show(buttons);
        return box;
    }
}
