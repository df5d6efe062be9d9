package org.verbsmith.engine.input;

import org.verbsmith.engine.host.Display;
import org.verbsmith.engine.host.PointerPlace;
import org.verbsmith.engine.pack.Header;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.screen.Screen;
import org.verbsmith.engine.screen.ScreenLayout;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.Variables;

/** The pointer, and its state as AGI Mouse games read it. Such a game has a pointer only while it keeps polling. */
public final class Mouse {
    private static final int CYCLES_SHOWN_UNASKED = 4;

    private final Screen screen;
    private final Pack pack;
    private final GameState state;
    private int place = PointerPlace.of(Display.WIDTH / 2, Display.HEIGHT / 2, 0);
    private int button;
    private boolean buttonReported;
    private int cyclesLeft;
    private boolean followsPad;
    private boolean visible;
    private int polls;
    private int art = Pack.ABSENT;
    private int hotspotX;
    private int hotspotY;

    public Mouse(Screen screen, Pack pack, GameState state) {
        this.screen = screen;
        this.pack = pack;
        this.state = state;
    }

    public boolean isWanted() {
        return cyclesLeft > 0;
    }

    /** How often the game has polled the mouse. The count only grows, and may wrap. */
    public int polls() {
        return polls;
    }

    public int x() {
        return PointerPlace.x(place);
    }

    public int y() {
        return PointerPlace.y(place);
    }

    public boolean isVisible() {
        return visible;
    }

    /** Sets the pointer's image and hotspot. An absent image means the arrow. */
    public void setImage(int newArt, int newHotspotX, int newHotspotY) {

        art = newArt;
        hotspotX = art == Pack.ABSENT ? 0 : newHotspotX;
        hotspotY = art == Pack.ABSENT ? 0 : newHotspotY;
    }

    public void moveTo(int newX, int newY) {
        place = PointerPlace.of(newX, newY, PointerPlace.steps(place));
    }

    /** Moves by the D-pad's buttons among these. */
    public void nudge(int buttons) {
        place = PointerPlace.after(place, buttons);
        followsPad = true;
    }

    /** Stores a click until the game polls. */
    public void click(int clicked) {
        if (isWanted()) {
            button = clicked;
            buttonReported = false;
        }
    }

    /** Writes the button and the place into variables 27 to 29. */
    public void poll() {
        state.variables.set(Variables.MOUSE_BUTTON, button);
        locate(Variables.MOUSE_X, Variables.MOUSE_Y);
        buttonReported = true;
    }

    public void locate(int variableForX, int variableForY) {
        state.variables.set(variableForX, ScreenLayout.toPictureX(x()));
        state.variables.set(variableForY, screen.arrange().toAgiScreenY(y()));
        cyclesLeft = CYCLES_SHOWN_UNASKED;
        polls++;
    }

    /** Called whenever logic stops or changes room, so that a click is used once. */
    public void forgetReportedClick() {
        if (buttonReported) {
            button = 0;
        }
    }

    public void endCycle() {
        cyclesLeft = Math.max(0, cyclesLeft - 1);
    }

    /** Called at the end of every step. */
    public void show(boolean shown) {
        visible = shown;
        int image = art == Pack.ABSENT ? pack.header(Header.ARROW) : art;
        screen.showPointer(shown ? image : Pack.ABSENT, hotspotX, hotspotY, place, shown && followsPad);
        followsPad = false;
    }
}
