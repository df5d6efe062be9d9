package org.verbsmith.engine.host;

/** A game's own errors. The detail that comes with each is the number that was wrong. */
public enum Fault {
    MISSING_LOGIC,
    MISSING_PICTURE,
    MISSING_VIEW,
    MISSING_SOUND,
    MISSING_MESSAGE,
    MISSING_LOOP,
    MISSING_CEL,
    MISSING_ITEM,
    OBJECT_WITHOUT_VIEW,
    NO_ROOM_FOR_OBJECT,
    UNKNOWN_ACTION,
    UNKNOWN_TEST,
    ENDLESS_LOOP,
    ENDLESS_RECURSION
}
