package org.verbsmith.web;

import org.teavm.jso.JSBody;
import org.teavm.jso.browser.TimerHandler;
import org.teavm.jso.browser.Window;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.canvas.ImageData;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.typedarrays.Uint8ClampedArray;
import org.verbsmith.engine.host.Display;
import org.verbsmith.engine.picture.Pixels;

/**
 * Shows the engine's pixels at any size. They are enlarged by a whole number, and the browser smooths that down to fit,
 * which keeps them sharp and even.
 */
final class CanvasDisplay implements Display {
    /** Enough for a 4K screen. */
    private static final int MOST_ENLARGED = 14;

    private final HTMLCanvasElement original;
    private final HTMLCanvasElement canvas;
    private final CanvasRenderingContext2D context;
    private final ImageData image;
    private final int[] words = new int[WORDS_A_LINE * HEIGHT];
    private final int[] colours = new int[256];
    private int jolt;
    private boolean changed;

    CanvasDisplay(HTMLCanvasElement original, HTMLCanvasElement canvas) {
        this.original = original;
        this.canvas = canvas;
        context = (CanvasRenderingContext2D) original.getContext("2d");
        image = context.createImageData(WIDTH, HEIGHT);
    }

    @Override
    public int[] frame() {
        return words;
    }

    @Override
    public void show(int left, int top, int width, int height) {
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
        enlarge(original, canvas);
    }

    /** Fills a space, now and whenever its size changes. */
    void fill(HTMLElement space) {
        fitInto(space);
        onResize(space, () -> fitInto(space));
    }

    private void fitInto(HTMLElement space) {
        double zoom = Math.min((double) space.getClientWidth() / WIDTH, (double) space.getClientHeight() / HEIGHT);
        int whole = Math.max(1, Math.min(MOST_ENLARGED, (int)
                Math.ceil(zoom * Window.current().getDevicePixelRatio())));
        canvas.setWidth(WIDTH * whole);
        canvas.setHeight(HEIGHT * whole);
        canvas.getStyle().setProperty("width", (int) Math.round(WIDTH * zoom) + "px");
        canvas.getStyle().setProperty("height", (int) Math.round(HEIGHT * zoom) + "px");
        enlarge(original, canvas);
    }

    @JSBody(
            params = {"source", "target"},
            script = """
            var context = target.getContext('2d');
            context.imageSmoothingEnabled = false;
            context.drawImage(source, 0, 0, target.width, target.height);""")
    private static native void enlarge(HTMLCanvasElement source, HTMLCanvasElement target);

    @JSBody(
            params = {"element", "handler"},
            script = "new ResizeObserver(function() { handler(); }).observe(element);")
    private static native void onResize(HTMLElement element, TimerHandler handler);
}
