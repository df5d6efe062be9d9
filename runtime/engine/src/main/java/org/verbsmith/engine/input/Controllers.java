package org.verbsmith.engine.input;

import java.util.Arrays;

/** The controllers that have fired in this cycle. */
public final class Controllers {
    private final boolean[] fired = new boolean[256];
    private boolean anyFired;

    public boolean hasFired(int controller) {
        return fired[controller];
    }

    public boolean anyFired() {
        return anyFired;
    }

    void fire(int controller) {
        fired[controller] = true;
        anyFired = true;
    }

    public void clear() {
        if (anyFired) {
            anyFired = false;
            Arrays.fill(fired, false);
        }
    }
}
