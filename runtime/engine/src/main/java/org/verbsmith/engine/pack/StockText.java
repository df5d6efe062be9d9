package org.verbsmith.engine.pack;

/**
 * The texts that the engine says of things, in an order that is part of the pack's format. {@code {1}} and {@code {2}}
 * stand for names or words.
 */
public enum StockText {
    TAKEN,
    DROPPED,
    PUT_IN,
    PUT_ON,
    OPENED,
    CLOSED,
    UNLOCKED,
    UNLOCKED_AND_OPENED,
    WORKED,
    TRADED,
    NOTHING_SPECIAL,
    IS_OPEN,
    IS_SHUT,
    IS_LOCKED,
    IS_NOT_LOCKED,
    HOLDS_IN,
    HOLDS_ON,
    CARRIES,
    LIES_HERE,
    END_OF_LIST,
    ALREADY_CARRIED,
    NOT_CARRIED,
    FIXED,
    STUCK,
    WRONG_KEY,
    NO_ROOM,
    OWNED,
    KEPT,
    NOT_WANTED,
    SILENT,
    NO_EFFECT,
    EMPTY_INPUT,
    TOO_LONG,
    UNKNOWN_VERB,
    UNKNOWN_NOUN,
    NO_NOUN,
    NOT_HERE,
    STRAY_WORD,
    WHICH,
    WHICH_READING
}
