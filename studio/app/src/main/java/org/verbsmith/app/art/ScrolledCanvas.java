package org.verbsmith.app.art;

import javafx.geometry.Orientation;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;

/** A window onto a drawing of any size, of which only the part in view is painted. Ctrl with the wheel zooms. */
public abstract class ScrolledCanvas extends Region {
    private static final double BAR = 10;

    private final Canvas canvas = new Canvas();
    private final ScrollBar across = new ScrollBar();
    private final ScrollBar down = new ScrollBar();

    protected ScrolledCanvas(String name) {
        getStyleClass().add("scrolled-canvas");
        setAccessibleText(name);
        setFocusTraversable(true);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        down.setOrientation(Orientation.VERTICAL);
        getChildren().addAll(canvas, across, down);
        getChildren().forEach(child -> child.setManaged(false));
        across.valueProperty().subscribe((before, now) -> repaint());
        down.valueProperty().subscribe((before, now) -> repaint());
        canvas.setOnScroll(this::scrolled);
        canvas.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> requestFocus());
    }

    /** Paints again before the next frame, however often this is called. */
    public final void repaint() {
        setNeedsLayout(true);
    }

    protected abstract double contentWidth();

    protected abstract double contentHeight();

    protected abstract void paint(GraphicsContext pen);

    /** Zooms in by one step, or out by -1, around a point of the canvas. */
    protected abstract void zoom(int step, double x, double y);

    /** Called before each painting, once the size of the view is known. */
    protected void prepare() {}

    protected final Canvas canvas() {
        return canvas;
    }

    protected final double scrollX() {
        return Math.rint(across.getValue());
    }

    protected final double scrollY() {
        return Math.rint(down.getValue());
    }

    protected final void scrollTo(double x, double y) {
        fit(across, contentWidth(), canvas.getWidth(), x);
        fit(down, contentHeight(), canvas.getHeight(), y);
    }

    @Override
    protected final void layoutChildren() {
        double width = Math.max(1, Math.floor(getWidth() - BAR));
        double height = Math.max(1, Math.floor(getHeight() - BAR));
        canvas.setWidth(width);
        canvas.setHeight(height);
        across.resizeRelocate(0, height, width, BAR);
        down.resizeRelocate(width, 0, BAR, height);
        prepare();
        scrollTo(across.getValue(), down.getValue());
        canvas.getGraphicsContext2D().clearRect(0, 0, width, height);
        paint(canvas.getGraphicsContext2D());
    }

    private void scrolled(ScrollEvent event) {
        event.consume();
        if (!event.isShortcutDown()) {
            scrollTo(scrollX() - event.getDeltaX(), scrollY() - event.getDeltaY());
        } else if (event.getDeltaY() != 0) {
            zoom(event.getDeltaY() > 0 ? 1 : -1, event.getX(), event.getY());
        }
    }

    private static void fit(ScrollBar bar, double content, double shown, double value) {
        double most = Math.max(0, content - shown);
        bar.setVisible(most > 0);
        bar.setMax(most);
        bar.setVisibleAmount(most * shown / Math.max(1, content));
        bar.setBlockIncrement(shown);
        bar.setValue(Math.max(0, Math.min(most, value)));
    }
}
