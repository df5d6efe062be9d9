package org.verbsmith.core.play;

import org.verbsmith.core.pack.PackImage;
import org.verbsmith.engine.host.PackMemory;

/** A pack which can be exchanged for another. */
final class PackBytes implements PackMemory {
    private PackImage pack;

    PackBytes(PackImage pack) {
        this.pack = pack;
    }

    void load(PackImage another) {
        pack = another;
    }

    @Override
    public int byteAt(int address) {
        return pack.byteAt(address);
    }

    @Override
    public int intAt(int address) {
        return pack.intAt(address);
    }

    @Override
    public void copy(int address, int[] target) {
        pack.copy(address, target);
    }
}
