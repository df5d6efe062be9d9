package org.verbsmith.engine.handheld;

/** What a button or a chord does. The order is part of the pack format. */
public enum Use {
    /** Clicks, in a game that is watching the mouse; else opens the picker, if the game takes input; else Enter. */
    ACT,
    /** The right mouse button, in a game that is watching the mouse; else Enter. */
    ENTER,
    PICKER,
    KEYBOARD,
    /** Lists the keys that the game has bound. */
    KEY_LIST,
    /** Enters the last command again. */
    REPEAT,
    KEY,
    CONTROLLER,
    /** Enters a line of text. */
    COMMAND,
    NOTHING
}
