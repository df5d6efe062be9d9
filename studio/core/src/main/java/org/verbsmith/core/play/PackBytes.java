package org.verbsmith.core.play;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.engine.host.PackMemory;

/** A pack in an array, which can be exchanged for another. */
final class PackBytes implements PackMemory {
    private ByteBuffer bytes = ByteBuffer.allocate(0);

    void load(Bytes pack) {
        bytes = pack.asBuffer().order(ByteOrder.LITTLE_ENDIAN);
    }

    @Override
    public int byteAt(int address) {
        return bytes.get(address) & 0xFF;
    }

    @Override
    public int intAt(int address) {
        return bytes.getInt(address);
    }

    @Override
    public void copy(int address, byte[] target) {
        bytes.get(address, target);
    }
}
