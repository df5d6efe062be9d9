package org.verbsmith.engine.host;

/** The ten buttons, in the order of the Game Boy Advance's key register. */
public enum Button {
    A,
    B,
    SELECT,
    START,
    RIGHT,
    LEFT,
    UP,
    DOWN,
    R,
    L;

    /** The bits of the four directions. */
    public static final int D_PAD = 0xF0;

    /** This button's bit in {@link Input#buttons()}. */
    @SuppressWarnings("EnumOrdinal") // The order is the hardware's, and so cannot change.
    public int bit() {
        return 1 << ordinal();
    }

    public boolean isIn(int buttons) {
        return (buttons & bit()) != 0;
    }
}
