package org.verbsmith.gba;

import org.teavm.interop.Address;
import org.verbsmith.engine.host.PackMemory;

/** The pack, where it lies in the cartridge just after this program. */
final class RomPack implements PackMemory {
    @Override
    public int byteAt(int address) {
        return Hardware.packByte(address);
    }

    @Override
    public int intAt(int address) {
        return Hardware.packInt(address);
    }

    @Override
    public int[] intsInPlace(int address) {
        return Hardware.packInts(address);
    }

    @Override
    public void copy(int address, int[] target) {
        Hardware.packCopy(address, Address.ofData(target), 4 * target.length);
    }
}
