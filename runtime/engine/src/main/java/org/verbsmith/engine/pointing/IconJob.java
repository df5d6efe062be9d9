package org.verbsmith.engine.pointing;

/** What an icon of the bar is for. The order is part of the pack format. */
public enum IconJob {
    WALK,
    VERBS,
    /** Its own verbs, and all that no icon lists. */
    OTHER_VERBS,
    /** Lists what ego carries. Its verbs are those that use an item on something. */
    ITEMS,
    /** Lists the things that have no shape. */
    THINGS,
    PICKER,
    /** Presses Esc, on which games have their menu. */
    MENU,
    /** Lists the keys that the game has bound. */
    KEYS;

    /** Whether it stays chosen and says what a click does, rather than doing something at once. */
    public boolean isMode() {
        return this == WALK || this == VERBS || this == OTHER_VERBS;
    }
}
