package org.verbsmith.core.play;

import org.verbsmith.engine.host.SaveStorage;

/** Save storage in an array, byte for byte as a cartridge has it. */
public final class SaveMemory implements SaveStorage {
    private final byte[] bytes = new byte[SIZE];

    @Override
    public int read(int address) {
        return bytes[address] & 0xFF;
    }

    @Override
    public void write(int address, int value) {
        bytes[address] = (byte) value;
    }
}
