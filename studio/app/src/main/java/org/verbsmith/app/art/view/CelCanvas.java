package org.verbsmith.app.art.view;

import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import org.verbsmith.app.art.ScrolledCanvas;
import org.verbsmith.app.art.WidePixels;
import org.verbsmith.core.agi.View.Cel;
import org.verbsmith.core.art.view.Cels;
import org.verbsmith.core.geometry.Box;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.engine.picture.Ega;

/** The chosen cel, enlarged, with its grid, its onion skin and the selection. */
final class CelCanvas extends ScrolledCanvas {
    static final Color TRANSPARENT = Color.web("#39415a");

    /** The heights of a pixel, which is twice as wide. */
    private static final List<Integer> ZOOMS = List.of(1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 32);

    private static final int LEAST_ZOOM_FOR_GRID = 4;
    private static final int MARGIN = 6;
    private static final double ONION_OPACITY = 0.4;
    private static final Color GRID = Color.gray(0.5, 0.35);

    final BooleanProperty grid = new SimpleBooleanProperty(true);
    final BooleanProperty onionSkin = new SimpleBooleanProperty();
    /** The pixel under the mouse. */
    final ObjectProperty<Optional<Point>> pointed = new SimpleObjectProperty<>(Optional.empty());

    private final ViewEditing view;
    private final CelDrawing drawing;
    private int zoom = 1;
    private boolean fits = true;

    CelCanvas(ViewEditing view, CelDrawing drawing) {
        super("The cel");
        this.view = view;
        this.drawing = drawing;
        Stream.<ObservableValue<?>>of(
                        view.draft.value(),
                        view.loop,
                        view.celNumber,
                        drawing.sketch,
                        drawing.selection,
                        grid,
                        onionSkin,
                        pointed)
                .forEach(shown -> shown.subscribe((before, now) -> repaint()));
        canvas().setCursor(Cursor.CROSSHAIR);
        canvas().setOnMousePressed(event -> drawing.press(
                pointAt(event.getX(), event.getY()),
                event.isAltDown() || event.getButton() == MouseButton.MIDDLE ? CelTool.PICKER : drawing.tool.get(),
                event.getButton() == MouseButton.SECONDARY));
        canvas().setOnMouseDragged(event -> drawing.dragTo(point(event)));
        canvas().setOnMouseReleased(event -> drawing.release());
        canvas().setOnMouseMoved(this::point);
        canvas().setOnMouseExited(event -> pointed.set(Optional.empty()));
    }

    static Color colourOf(int colour) {
        return colour == Cel.TRANSPARENT ? TRANSPARENT : WidePixels.paint(Ega.rgb(colour));
    }

    void zoomBy(int step) {
        zoom(step, canvas().getWidth() / 2, canvas().getHeight() / 2);
    }

    void zoomToFit() {
        fits = true;
        repaint();
    }

    @Override
    protected void zoom(int step, double x, double y) {
        Point kept = pointAt(x, y);
        fits = false;
        zoom = ZOOMS.get(Math.max(0, Math.min(ZOOMS.size() - 1, ZOOMS.indexOf(zoom) + step)));
        scrollTo(MARGIN + (2.0 * kept.x() + 1) * zoom - x, MARGIN + (kept.y() + 0.5) * zoom - y);
        repaint();
    }

    @Override
    protected void prepare() {
        if (fits) {
            double room = Math.min(
                    (canvas().getWidth() - 2 * MARGIN) / (2 * largest(Cel::width)),
                    (canvas().getHeight() - 2 * MARGIN) / largest(Cel::height));
            zoom = ZOOMS.stream().filter(each -> each <= room).reduce(1, Math::max);
        }
    }

    @Override
    protected double contentWidth() {
        return 2.0 * (largest(Cel::width) * zoom + MARGIN);
    }

    @Override
    protected double contentHeight() {
        return largest(Cel::height) * zoom + 2.0 * MARGIN;
    }

    @Override
    protected void paint(GraphicsContext pen) {
        drawing.shown().ifPresent(cel -> {
            pen.save();
            pen.translate(left(), top());
            pen.setFill(TRANSPARENT);
            pen.fillRect(0, 0, 2.0 * zoom * cel.width(), (double) zoom * cel.height());
            view.previousCel().filter(previous -> onionSkin.get()).ifPresent(previous -> {
                pen.setGlobalAlpha(ONION_OPACITY);
                paintPixels(pen, previous, cel.height() - previous.height());
                pen.setGlobalAlpha(1);
            });
            paintPixels(pen, cel, 0);
            if (grid.get() && zoom >= LEAST_ZOOM_FOR_GRID) {
                paintGrid(pen, cel);
            }
            pointed.get().ifPresent(point -> outline(pen, Box.around(List.of(point)), 0));
            drawing.selection.get().ifPresent(floating -> outline(pen, floating.box(), 4));
            pen.restore();
        });
    }

    private void paintPixels(GraphicsContext pen, Cel cel, int firstRow) {
        for (int y = 0; y < cel.height(); y++) {
            for (int x = 0, end = 0; x < cel.width(); x = end) {
                while (end < cel.width() && cel.pixel(end, y) == cel.pixel(x, y)) {
                    end++;
                }
                if (cel.pixel(x, y) != Cel.TRANSPARENT) {
                    pen.setFill(colourOf(cel.pixel(x, y)));
                    pen.fillRect(2.0 * zoom * x, (double) zoom * (firstRow + y), 2.0 * zoom * (end - x), zoom);
                }
            }
        }
    }

    private void paintGrid(GraphicsContext pen, Cel cel) {
        pen.setFill(GRID);
        for (int x = 1; x < cel.width(); x++) {
            pen.fillRect(2.0 * zoom * x, 0, 1, (double) zoom * cel.height());
        }
        for (int y = 1; y < cel.height(); y++) {
            pen.fillRect(0, (double) zoom * y, 2.0 * zoom * cel.width(), 1);
        }
    }

    /** White dashes on black show over any colour. */
    private void outline(GraphicsContext pen, Box box, double dashes) {
        for (Color colour : List.of(Color.BLACK, Color.WHITE)) {
            pen.setStroke(colour);
            pen.setLineDashes(colour.equals(Color.WHITE) ? dashes : 0);
            pen.strokeRect(
                    2.0 * zoom * box.left() + 0.5,
                    zoom * box.top() + 0.5,
                    2.0 * zoom * (box.right() - box.left() + 1),
                    (double) zoom * (box.bottom() - box.top() + 1));
        }
    }

    private Point point(MouseEvent event) {
        Point point = pointAt(event.getX(), event.getY());
        Optional<Point> inCel =
                drawing.shown().filter(cel -> Cels.bounds(cel).contains(point)).map(cel -> point);
        if (!inCel.equals(pointed.get())) {
            pointed.set(inCel);
        }
        return point;
    }

    private Point pointAt(double x, double y) {
        return new Point((int) Math.floor((x - left()) / (2 * zoom)), (int) Math.floor((y - top()) / zoom));
    }

    private double left() {
        return MARGIN + Math.floor(Math.max(0, canvas().getWidth() - contentWidth()) / 2) - scrollX();
    }

    /** A loop's cels share their bottom left corner, as they do in the game. */
    private double top() {
        int shorter = largest(Cel::height) - drawing.shown().map(Cel::height).orElse(0);
        return MARGIN
                + Math.floor(Math.max(0, canvas().getHeight() - contentHeight()) / 2)
                - scrollY()
                + shorter * zoom;
    }

    private int largest(ToIntFunction<Cel> side) {
        return view.cels().stream().mapToInt(side).reduce(1, Math::max);
    }
}
