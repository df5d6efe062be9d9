package org.verbsmith.engine.host;

/** Memory that outlives the power. It starts with any contents, and the power may fail between any two writes. */
public interface SaveStorage {
    int SIZE = 32 * 1024;

    /** Unsigned. */
    int read(int address);

    void write(int address, int value);
}
