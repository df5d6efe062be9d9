package org.verbsmith.web;

import org.teavm.jso.JSBody;
import org.teavm.jso.browser.TimerHandler;
import org.teavm.jso.browser.Window;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.canvas.ImageData;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.typedarrays.Uint8ClampedArray;
import org.verbsmith.engine.screen.MemoryDisplay;

/**
 * Shows the engine's pixels at any size. They are enlarged by a whole number, and the browser smooths that down to fit,
 * which keeps them sharp and even.
 */
final class CanvasDisplay extends MemoryDisplay {
    /** Enough for a 4K screen. */
    private static final int MOST_ENLARGED = 14;

    private final HTMLCanvasElement original;
    private final HTMLCanvasElement canvas;
    private final CanvasRenderingContext2D context;
    private final ImageData image;

    CanvasDisplay(HTMLCanvasElement original, HTMLCanvasElement canvas) {
        this.original = original;
        this.canvas = canvas;
        context = (CanvasRenderingContext2D) original.getContext("2d");
        image = context.createImageData(WIDTH, HEIGHT);
    }

    void paint() {
        if (!takeChange()) {
            return;
        }
        Uint8ClampedArray channels = image.getData();
        int channel = 0;
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                int rgb = rgbAt(x, y);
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
