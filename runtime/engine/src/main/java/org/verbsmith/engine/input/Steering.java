package org.verbsmith.engine.input;

import org.jspecify.annotations.Nullable;
import org.verbsmith.engine.stage.Direction;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.ScreenObject;
import org.verbsmith.engine.state.Variables;

/** Turns arrow keys and the D-pad into ego's direction. */
public final class Steering {
    /** Steers ego instead of the player. */
    public interface Pilot {
        int DONE = -1;

        /** The direction for the cycle that is beginning. */
        int steer();
    }

    private final GameState state;
    private @Nullable Pilot pilot;
    private int held;

    /** The last direction held since a cycle began, so that a tap between two cycles still counts. */
    private int tapped;

    private int applied;
    private boolean hadControl;

    public Steering(GameState state) {
        this.state = state;
    }

    /** Sets the D-pad's direction for this step. Ego walks for as long as a direction is held. */
    public void hold(int direction) {
        held = direction;
        if (direction != Direction.NONE) {
            tapped = direction;
            pilot = null;
        }
    }

    /** Makes a direction that is still held count as newly pressed, for rooms that stop ego as it enters. */
    public void renew() {
        stop();
        hadControl = false;
    }

    /** Lets a pilot steer until it is done, the player steers or the room changes. */
    public void handTo(Pilot newPilot) {
        pilot = newPilot;
    }

    public boolean hasPilot() {
        return pilot != null;
    }

    /** Stops ego if a pilot is steering. */
    public void stop() {
        if (pilot != null && state.isSteered()) {
            state.variables.set(Variables.EGO_DIRECTION, Direction.NONE);
            state.ego().direction = Direction.NONE;
        }
        pilot = null;
    }

    /** Applies the direction, but only when the player changes it, since games clear the direction to stop ego. */
    void apply() {
        if (pilot != null) {
            int direction = pilot.steer();
            if (direction == Pilot.DONE) {
                stop();
            } else {
                walk(direction);
            }
            return;
        }
        int wanted = held == Direction.NONE && tapped != applied ? tapped : held;
        tapped = Direction.NONE;
        boolean regained = state.isSteered() && !hadControl;
        hadControl = state.isSteered();
        if (wanted != Direction.NONE && (wanted != applied || regained)) {
            walk(wanted);
        } else if (wanted == Direction.NONE && applied != Direction.NONE && state.isSteered()) {
            walk(Direction.NONE);
        }
        applied = wanted;
    }

    /** An arrow key starts ego walking, and the same one again stops it. */
    void toggle(int direction) {
        pilot = null;
        walk(direction == state.ego().direction ? Direction.NONE : direction);
    }

    private void walk(int direction) {
        state.variables.set(Variables.EGO_DIRECTION, direction);
        if (state.isSteered()) {
            state.ego().motion = ScreenObject.Motion.NORMAL;
        }
    }
}
