package org.verbsmith.gba;

import org.teavm.interop.Address;
import org.verbsmith.engine.host.Display;

/** The screen, in mode 4. */
final class Lcd implements Display {
    @Override
    public void show(int[] frame, int left, int top, int width, int height) {
        Hardware.show(Address.ofData(frame), left, top, width, height);
    }

    @Override
    public void setColour(int index, int rgb) {
        Hardware.setColour(index, rgb);
    }

    @Override
    public void jolt(int pixels) {
        Hardware.jolt(pixels);
    }
}
