package org.verbsmith.web;

import org.teavm.jso.browser.Window;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.canvas.ImageData;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.typedarrays.Uint8ClampedArray;
import org.verbsmith.engine.host.Display;
import org.verbsmith.engine.picture.Pixels;

/** Shows the engine's pixels on a canvas, each as a whole number of the screen's own. */
final class CanvasDisplay implements Display {
    private final HTMLCanvasElement canvas;
    private final CanvasRenderingContext2D context;
    private final ImageData image;
    private final int[] words = new int[WORDS_A_LINE * HEIGHT];
    private final int[] colours = new int[256];
    private int jolt;
    private boolean changed;

    CanvasDisplay(HTMLCanvasElement canvas) {
        this.canvas = canvas;
        context = (CanvasRenderingContext2D) canvas.getContext("2d");
        image = context.createImageData(WIDTH, HEIGHT);
    }

    @Override
    public void show(int[] frame, int left, int top, int width, int height) {
        for (int y = top; y < top + height; y++) {
            int start = y * WORDS_A_LINE + left / 4;
            System.arraycopy(frame, start, words, start, width / 4);
        }
        changed = true;
    }

    @Override
    public void setColour(int index, int rgb) {
        colours[index] = rgb;
        changed = true;
    }

    @Override
    public void jolt(int distance) {
        jolt = distance;
        changed = true;
    }

    void paint() {
        if (!changed) {
            return;
        }
        changed = false;
        Uint8ClampedArray channels = image.getData();
        int channel = 0;
        for (int y = -jolt; y < HEIGHT - jolt; y++) {
            for (int x = -jolt; x < WIDTH - jolt; x++) {
                int rgb = colours[x < 0 || y < 0 ? 0 : Pixels.get(words, y * WIDTH + x)];
                channels.set(channel++, rgb >> 16 & 0xFF);
                channels.set(channel++, rgb >> 8 & 0xFF);
                channels.set(channel++, rgb & 0xFF);
                channels.set(channel++, 0xFF);
            }
        }
        context.putImageData(image, 0, 0);
    }

    void fitInto(HTMLElement space) {
        double density = Window.current().getDevicePixelRatio();
        double most = Math.min((double) space.getClientWidth() / WIDTH, (double) space.getClientHeight() / HEIGHT);
        double zoom = Math.max(1, Math.floor(most * density)) / density;
        canvas.getStyle().setProperty("width", WIDTH * zoom + "px");
        canvas.getStyle().setProperty("height", HEIGHT * zoom + "px");
    }
}
