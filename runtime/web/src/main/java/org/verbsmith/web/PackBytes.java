package org.verbsmith.web;

import org.verbsmith.engine.host.PackMemory;

/** A pack in an array. */
final class PackBytes implements PackMemory {
    private final byte[] bytes;

    PackBytes(byte[] bytes) {
        this.bytes = bytes;
    }

    @Override
    public int byteAt(int address) {
        return bytes[address] & 0xFF;
    }

    @Override
    public int intAt(int address) {
        return byteAt(address) | byteAt(address + 1) << 8 | byteAt(address + 2) << 16 | byteAt(address + 3) << 24;
    }

    @Override
    public void copy(int address, int[] target) {
        for (int index = 0; index < target.length; index++) {
            target[index] = intAt(address + 4 * index);
        }
    }
}
