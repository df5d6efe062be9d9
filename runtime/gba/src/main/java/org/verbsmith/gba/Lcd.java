package org.verbsmith.gba;

import org.verbsmith.engine.host.Display;
import org.verbsmith.engine.host.PackMemory;

/** The screen, in mode 4. */
final class Lcd implements Display {
    @Override
    public int[] frame() {
        return Hardware.frame();
    }

    @Override
    public void show(int left, int top, int width, int height) {
        Hardware.show(left, top, width, height);
    }

    @Override
    public void showPointer(PackMemory pack, int image, int hotspotX, int hotspotY, int place, boolean followsPad) {
        Hardware.showPointer(image, hotspotX, hotspotY, place, followsPad);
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
