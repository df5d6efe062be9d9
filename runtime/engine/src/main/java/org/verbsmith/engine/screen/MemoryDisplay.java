package org.verbsmith.engine.screen;

import org.verbsmith.engine.host.Display;
import org.verbsmith.engine.host.PackMemory;
import org.verbsmith.engine.host.PointerPlace;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.pack.ResourceRecords.ImageFields;
import org.verbsmith.engine.picture.Pixels;

/** A display that is pixels in memory, for a host to copy to its own screen. */
public class MemoryDisplay implements Display {
    private final int[] words = new int[FRAME_WORDS];
    private final int[] colours = new int[256];
    private int jolt;

    /** The pointer's pixels are copied, since the pack may be replaced before the next step. */
    private byte[] pointer = new byte[0];

    private int pointerLeft;
    private int pointerTop;
    private int pointerWidth;
    private int pointerHeight;
    private boolean changed;

    @Override
    public int[] frame() {
        return words;
    }

    @Override
    public void show(int left, int top, int width, int height) {
        changed = true;
    }

    @Override
    public void showPointer(PackMemory pack, int image, int hotspotX, int hotspotY, int place, boolean followsPad) {
        int left = PointerPlace.drawnX(place) - hotspotX;
        int top = PointerPlace.drawnY(place) - hotspotY;
        int width = image == Pack.ABSENT ? 0 : pack.intAt(image + Integer.BYTES * ImageFields.WIDTH);
        int height = image == Pack.ABSENT ? 0 : pack.intAt(image + Integer.BYTES * ImageFields.HEIGHT);
        changed |= width != pointerWidth
                || height != pointerHeight
                || (width > 0 && (left != pointerLeft || top != pointerTop));
        pointerLeft = left;
        pointerTop = top;
        pointerWidth = width;
        pointerHeight = height;
        if (pointer.length < width * height) {
            pointer = new byte[width * height];
        }
        int pixels = image == Pack.ABSENT ? 0 : pack.intAt(image + Integer.BYTES * ImageFields.PIXELS);
        for (int index = 0; index < width * height; index++) {
            byte pixel = (byte) pack.byteAt(pixels + index);
            changed |= pointer[index] != pixel;
            pointer[index] = pixel;
        }
    }

    @Override
    public void setColour(int index, int rgb) {
        colours[index] = rgb;
        changed = true;
    }

    @Override
    public void jolt(int pixels) {
        jolt = pixels;
        changed = true;
    }

    /** Whether anything has changed since the last call. */
    public boolean takeChange() {
        boolean before = changed;
        changed = false;
        return before;
    }

    /** What a pixel of the screen shows, as RGB. */
    public int rgbAt(int x, int y) {
        int column = x - pointerLeft;
        int row = y - pointerTop;
        if (row >= 0 && row < pointerHeight && column >= 0 && column < pointerWidth) {
            int pixel = pointer[row * pointerWidth + column] & 0xFF;
            if (pixel != Canvas.TRANSPARENT) {
                return colours[pixel];
            }
        }
        return colours[x < jolt || y < jolt ? 0 : Pixels.get(words, (y - jolt) * WIDTH + x - jolt)];
    }
}
