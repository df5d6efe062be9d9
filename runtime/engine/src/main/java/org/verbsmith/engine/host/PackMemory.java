package org.verbsmith.engine.host;

/** The bytes of a pack, read in place. Addresses count from its first byte. */
public interface PackMemory {
    /** Unsigned. */
    int byteAt(int address);

    /** Little-endian, at a multiple of four. */
    int intAt(int address);

    /** Fills the whole target, as {@link #intAt} would. */
    void copy(int address, int[] target);
}
