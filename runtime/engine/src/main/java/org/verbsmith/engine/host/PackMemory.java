package org.verbsmith.engine.host;

import org.jspecify.annotations.Nullable;

/** The bytes of a pack, read in place. Addresses count from its first byte. */
public interface PackMemory {
    /** Reads an unsigned byte. */
    int byteAt(int address);

    /** Reads a little-endian int. The address is a multiple of four. */
    int intAt(int address);

    /** Fills the target with consecutive ints, read as by {@link #intAt}. */
    void copy(int address, int[] target);

    /** The ints at an address, after their count, as an array to read; or null if this host can only copy them. */
    default int @Nullable [] intsInPlace(int address) {
        return null;
    }
}
