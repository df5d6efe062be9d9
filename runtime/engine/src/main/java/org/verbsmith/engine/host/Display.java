package org.verbsmith.engine.host;

/** A surface of 240 by 160 pixels, each an index into 256 colours. */
public interface Display {
    int WIDTH = 240;
    int HEIGHT = 160;
    int WORDS_A_LINE = WIDTH / 4;

    /** A frame has two lines more than are shown, for the engine to work in. */
    int FRAME_WORDS = WORDS_A_LINE * (HEIGHT + 2);

    /**
     * The pixels to paint in, as they were last painted. Each int holds four, the leftmost in its low byte. The array may
     * be another in each step, and on the GBA only the methods in {@code fast.txt} may index it.
     */
    int[] frame();

    /** Notes a rectangle of the frame that has been painted, whose left edge and width are multiples of four. */
    void show(int left, int top, int width, int height);

    /**
     * Shows the pointer over the frame. Called at the end of every step.
     *
     * @param image an image of the pack, or 0 to hide the pointer
     * @param place a {@link PointerPlace}
     * @param followsPad whether the D-pad moves it, so that a display may move it ahead of an engine that is late
     */
    void showPointer(PackMemory pack, int image, int hotspotX, int hotspotY, int place, boolean followsPad);

    void setColour(int index, int rgb);

    /** Moves the whole image this many pixels right and down, over colour 0. */
    void jolt(int pixels);
}
