package org.verbsmith.core.logic;

/** Whose reading applies where AGI Studio and WinAGI give the same source different bytes. */
enum Dialect {
    STUDIO,
    WINAGI
}
