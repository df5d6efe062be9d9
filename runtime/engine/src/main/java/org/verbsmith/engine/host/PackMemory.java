package org.verbsmith.engine.host;

/** The bytes of a pack, read in place. Addresses count from its first byte. */
public interface PackMemory {
    /** Unsigned. */
    int byteAt(int address);

    /** Little-endian, at a multiple of four. */
    int intAt(int address);

    /** Fills the whole target. Its length and the address are multiples of four. */
    void copy(int address, byte[] target);
}
