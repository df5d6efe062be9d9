package org.verbsmith.engine.input;

import org.verbsmith.engine.stage.Direction;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.ScreenObject;
import org.verbsmith.engine.state.Variables;

/** Turns arrow keys and the D-pad into ego's direction. */
public final class Steering {
    private final GameState state;
    private int held;

    /** The last direction held since a cycle began, so that a tap between two cycles still counts. */
    private int tapped;

    private int applied;
    private boolean hadControl;

    public Steering(GameState state) {
        this.state = state;
    }

    /** Says which way the D-pad points on this step. Ego walks for as long as it does. */
    public void hold(int direction) {
        held = direction;
        if (direction != Direction.NONE) {
            tapped = direction;
        }
    }

    /** Has a direction that is still held count as new, for rooms that stop ego as it enters. */
    public void renew() {
        hadControl = false;
    }

    /** Games take the direction away to stop ego, so it is only given when the player changes it. */
    void apply() {
        int wanted = held == Direction.NONE && tapped != applied ? tapped : held;
        tapped = Direction.NONE;
        boolean regained = state.playerControl && !hadControl;
        hadControl = state.playerControl;
        if (wanted != Direction.NONE && (wanted != applied || regained)) {
            walk(wanted);
        } else if (wanted == Direction.NONE && applied != Direction.NONE && state.playerControl) {
            walk(Direction.NONE);
        }
        applied = wanted;
    }

    /** An arrow key starts ego walking, and the same one again stops it. */
    void toggle(int direction) {
        walk(direction == state.ego().direction ? Direction.NONE : direction);
    }

    private void walk(int direction) {
        state.variables.set(Variables.EGO_DIRECTION, direction);
        if (state.playerControl) {
            state.ego().motion = ScreenObject.Motion.NORMAL;
        }
    }
}
