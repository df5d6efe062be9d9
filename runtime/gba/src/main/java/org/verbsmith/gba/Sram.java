package org.verbsmith.gba;

import org.verbsmith.engine.host.SaveStorage;

/** The cartridge's battery-backed memory. */
final class Sram implements SaveStorage {
    @Override
    public int read(int address) {
        return Hardware.readSave(address);
    }

    @Override
    public void write(int address, int value) {
        Hardware.writeSave(address, value);
    }
}
