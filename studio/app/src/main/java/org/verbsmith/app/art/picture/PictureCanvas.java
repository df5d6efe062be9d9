package org.verbsmith.app.art.picture;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.verbsmith.app.art.WidePixels;
import org.verbsmith.core.art.picture.TrialEgo;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.engine.picture.Ega;
import org.verbsmith.engine.picture.Planes;

/** Shows a picture at any zoom, and hands the pointer's moves to the gestures. */
final class PictureCanvas extends Region {
    private static final double MARGIN = 8;
    private static final double MOST_ZOOM = 16;
    private static final double GRAB = 6;

    private final PictureViewModel model;
    private final PictureGestures gestures;
    private final PictureSight sight;
    private final ImageView view = new ImageView();
    private PixelBuffer<IntBuffer> buffer = newBuffer(1, 1);

    /** A pixel's height in the scene's units, or 0 to fit the picture. */
    private double chosenZoom;

    /** How far the picture's middle lies from the canvas's. */
    private Point2D pan = Point2D.ZERO;

    private Point2D mouse = Point2D.ZERO;

    PictureCanvas(PictureViewModel model, PictureGestures gestures, PictureSight sight) {
        this.model = model;
        this.gestures = gestures;
        this.sight = sight;
        view.setManaged(false);
        getChildren().add(view);
        getStyleClass().add("picture-canvas");
        setFocusTraversable(true);
        setAccessibleText("The picture");
        cursorProperty().bind(model.tool.map(tool -> tool == PictureTool.SELECT ? Cursor.DEFAULT : Cursor.CROSSHAIR));
        Stream.<ObservableValue<?>>of(
                        sight.frame,
                        sight.tracing,
                        sight.tracingStrength,
                        sight.showsBands,
                        sight.showsArrivals,
                        model.planes,
                        model.room.layout(),
                        gestures.ego,
                        gestures.handle)
                .forEach(input -> input.subscribe((before, now) -> requestLayout()));
        setOnMouseMoved(event -> gestures.hover(Optional.of(pixelAt(event))));
        setOnMouseExited(event -> gestures.hover(Optional.empty()));
        setOnMousePressed(this::pressed);
        setOnMouseDragged(this::dragged);
        setOnMouseReleased(event -> {
            if (event.getButton() == MouseButton.PRIMARY) {
                gestures.release(pixelAt(event));
                if (event.getClickCount() == 2 && event.isStillSincePress()) {
                    gestures.doubleClick(pixelAt(event));
                }
            }
        });
        setOnScroll(event -> {
            if (!event.isShortcutDown()) {
                panBy(new Point2D(event.getDeltaX(), event.getDeltaY()));
            } else if (event.getDeltaY() != 0) {
                zoom(event.getDeltaY() > 0 ? 1 : -1);
            }
        });
    }

    /** Zooms a step in or out, about the pointer if it is on the picture. */
    void zoom(int way) {
        double old = zoom();
        double step = Math.max(1, Math.floor(old / 3));
        chosenZoom = Math.max(1, Math.min(MOST_ZOOM, way > 0 ? Math.floor(old) + step : Math.ceil(old) - step));
        Point2D fixed = gestures.pointer
                .get()
                .map(at -> pan.add((2 * at.x() - Planes.WIDTH) * old, (at.y() - Planes.HEIGHT / 2.0) * old))
                .orElse(Point2D.ZERO);
        panBy(pan.subtract(fixed).multiply(chosenZoom / old - 1));
    }

    void fit() {
        chosenZoom = 0;
        panBy(Point2D.ZERO);
    }

    @Override
    protected void layoutChildren() {
        double scale =
                getScene().getWindow() == null ? 1 : getScene().getWindow().getRenderScaleX();
        int width = Math.max(1, (int) (getWidth() * scale));
        int height = Math.max(1, (int) (getHeight() * scale));
        if (width != buffer.getWidth() || height != buffer.getHeight()) {
            buffer = newBuffer(width, height);
            view.setImage(new WritableImage(buffer));
            view.setFitWidth(width / scale);
            view.setFitHeight(height / scale);
        }
        paint(new CanvasPainter(
                buffer.getBuffer().array(), width, corner().getX() * scale, corner().getY() * scale, zoom() * scale));
        buffer.updateBuffer(whole -> null);
    }

    private void paint(CanvasPainter painter) {
        PictureFrame frame = sight.frame.get();
        int[] rgb = new int[Planes.SIZE];
        ShownPlanes shown = model.planes.get();
        Arrays.setAll(rgb, index -> shown.rgb(frame.planes(), index % Planes.WIDTH, index / Planes.WIDTH));
        Stream.concat(
                        sight.showsArrivals.get() ? model.room.standing().stream() : Stream.empty(),
                        gestures.ego.get().filter(ego -> model.tool.get() == PictureTool.EGO).stream())
                .forEach(ego ->
                        ego.visiblePixels(frame.planes()).forEach((at, colour) -> rgb[at.index()] = Ega.rgb(colour)));
        painter.picture(rgb, sight.tracing.get(), sight.tracingStrength.get());
        if (sight.showsBands.get()) {
            IntStream.range(Planes.BLANK_PRIORITY + 1, Ega.COUNT - 1)
                    .map(TrialEgo::firstRowOf)
                    .forEach(painter::row);
        }
        if (sight.showsArrivals.get() || model.tool.get() == PictureTool.EGO) {
            painter.row(model.room.horizon());
        }
        painter.outline(frame.outlined());
        frame.spread().ifPresent(painter::leaks);
        gestures.pending.get().marquee().ifPresent(painter::marquee);
        for (int index = 0; index < frame.handles().size(); index++) {
            painter.handle(frame.handles().get(index), gestures.handle.get().equals(OptionalInt.of(index)));
        }
    }

    private void pressed(MouseEvent event) {
        requestFocus();
        mouse = new Point2D(event.getX(), event.getY());
        if (event.getButton() == MouseButton.PRIMARY) {
            gestures.press(pixelAt(event), event.isShiftDown(), (int) Math.ceil(GRAB / zoom()));
        } else if (event.getButton() == MouseButton.SECONDARY) {
            gestures.finish();
        }
    }

    private void dragged(MouseEvent event) {
        Point2D now = new Point2D(event.getX(), event.getY());
        if (event.isPrimaryButtonDown()) {
            gestures.drag(pixelAt(event));
        } else {
            panBy(now.subtract(mouse));
        }
        mouse = now;
    }

    private void panBy(Point2D distance) {
        double across = Math.max(0, Planes.WIDTH * zoom() + MARGIN - getWidth() / 2);
        double down = Math.max(0, Planes.HEIGHT * zoom() / 2 + MARGIN - getHeight() / 2);
        pan = new Point2D(
                Math.max(-across, Math.min(pan.getX() + distance.getX(), across)),
                Math.max(-down, Math.min(pan.getY() + distance.getY(), down)));
        requestLayout();
    }

    private double zoom() {
        double room = Math.min((getWidth() - MARGIN) / WidePixels.COLUMNS, (getHeight() - MARGIN) / Planes.HEIGHT);
        return chosenZoom > 0 ? chosenZoom : room >= 2 ? Math.floor(2 * room) / 2 : Math.max(0.5, room);
    }

    private Point2D corner() {
        return new Point2D(
                Math.round(getWidth() / 2 + pan.getX() - Planes.WIDTH * zoom()),
                Math.round(getHeight() / 2 + pan.getY() - Planes.HEIGHT * zoom() / 2));
    }

    /** A place beside the picture counts as its edge, so that a wall is sure to reach that. */
    private Point pixelAt(MouseEvent event) {
        return PictureGestures.clamped(new Point((int) ((event.getX() - corner().getX()) / zoom() / 2), (int)
                ((event.getY() - corner().getY()) / zoom())));
    }

    private static PixelBuffer<IntBuffer> newBuffer(int width, int height) {
        return new PixelBuffer<>(
                width, height, IntBuffer.allocate(width * height), PixelFormat.getIntArgbPreInstance());
    }
}
