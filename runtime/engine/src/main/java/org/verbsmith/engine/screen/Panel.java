package org.verbsmith.engine.screen;

/** A rectangle that lies over the picture and the text: a window, a menu, the picker. */
public abstract class Panel {
    /** Panels of a later layer lie on top. */
    public enum Layer {
        BAR,
        GAME,
        HANDHELD
    }

    protected final Screen screen;
    protected int left;
    protected int top;
    protected int width;
    protected int height;

    final Layer layer;
    boolean shown;

    protected Panel(Screen screen, Layer layer) {
        this.screen = screen;
        this.layer = layer;
    }

    /** Called whenever a part of the panel is out of date; the canvas is clipped to that part. */
    protected abstract void paint(Canvas canvas);

    /** An opaque panel paints every one of its pixels, which spares painting what lies under it. */
    protected boolean isOpaque() {
        return true;
    }

    /** Shows the panel here, or moves it here. */
    protected final void showAt(int newLeft, int newTop, int newWidth, int newHeight) {
        if (newLeft != left || newTop != top || newWidth != width || newHeight != height) {
            hide();
        }
        left = newLeft;
        top = newTop;
        width = newWidth;
        height = newHeight;
        screen.add(this);
        repaint();
    }

    public final boolean contains(int x, int y) {
        return x >= left && x < left + width && y >= top && y < top + height;
    }

    public final boolean isShown() {
        return shown;
    }

    public final void hide() {
        screen.remove(this);
    }

    protected final void repaint() {
        repaint(left, top, width, height);
    }

    protected final void repaint(int x, int y, int partWidth, int partHeight) {
        screen.panelChanged(this, x, y, x + partWidth, y + partHeight);
    }

    boolean covers(Canvas canvas) {
        return isOpaque()
                && left <= canvas.left
                && top <= canvas.top
                && left + width >= canvas.right
                && top + height >= canvas.bottom;
    }
}
