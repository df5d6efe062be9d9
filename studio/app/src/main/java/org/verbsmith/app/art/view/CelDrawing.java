package org.verbsmith.app.art.view;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.verbsmith.core.agi.View.Cel;
import org.verbsmith.core.art.view.Cels;
import org.verbsmith.core.art.view.edit.CelPainting;
import org.verbsmith.core.art.view.edit.FloatingPixels;
import org.verbsmith.core.geometry.Box;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.engine.picture.Ega;

/** The tools at work on the chosen cel. A drag shows as it goes, and becomes one edit when it ends. */
final class CelDrawing {
    final ObjectProperty<CelTool> tool = new SimpleObjectProperty<>(CelTool.PENCIL);
    final IntegerProperty colour = new SimpleIntegerProperty(Ega.WHITE);
    final ObjectProperty<Optional<FloatingPixels>> selection = new SimpleObjectProperty<>(Optional.empty());
    /** The cel as the drag under way would leave it. */
    final ObjectProperty<Optional<Cel>> sketch = new SimpleObjectProperty<>(Optional.empty());

    private final ViewEditing view;
    private final Property<Optional<Cel>> clipboard;
    private Consumer<Point> drag = point -> {};
    private String dragName = "";

    CelDrawing(ViewEditing view, Property<Optional<Cel>> clipboard) {
        this.view = view;
        this.clipboard = clipboard;
        // After an undo, the selected pixels are no longer those of the cel.
        view.cel.subscribe(cel -> {
            if (!selection.get().map(FloatingPixels::dropped).equals(cel)) {
                deselect();
            }
        });
        view.loop.subscribe((before, now) -> deselect());
        view.celNumber.subscribe((before, now) -> deselect());
        tool.subscribe((before, now) -> deselect());
    }

    Optional<Cel> shown() {
        return sketch.get().or(view.cel::getValue);
    }

    /** Starts a drag with a tool, which need not be the chosen one. If it {@code erases}, it paints transparency. */
    void press(Point start, CelTool with, boolean erases) {
        int ink = erases || with == CelTool.ERASER ? Cel.TRANSPARENT : colour.get();
        dragName = with == CelTool.SELECT ? "moving pixels" : "drawing on a cel";
        drag = view.cel.getValue().map(cel -> dragOf(with, cel, start, ink)).orElse(point -> {});
        drag.accept(start);
    }

    void dragTo(Point point) {
        drag.accept(point);
    }

    void release() {
        drag = point -> {};
        sketch.get()
                .filter(drawn -> !view.cel.getValue().equals(Optional.of(drawn)))
                .ifPresent(drawn -> view.changeCel(dragName, cel -> drawn));
        sketch.set(Optional.empty());
    }

    /** Gives up the drag under way, and the selection. */
    void cancel() {
        drag = point -> {};
        sketch.set(Optional.empty());
        deselect();
    }

    void selectAll() {
        tool.set(CelTool.SELECT);
        selection.set(view.cel.getValue().map(cel -> FloatingPixels.lift(cel, Cels.bounds(cel))));
    }

    /** Like the edits below, this takes the whole cel if nothing is selected. */
    void copy() {
        selection
                .get()
                .map(FloatingPixels::patch)
                .or(view.cel::getValue)
                .ifPresent(cel -> clipboard.setValue(Optional.of(cel)));
    }

    void cut() {
        copy();
        clear();
    }

    void clear() {
        Optional<Cel> beneath = selection.get().map(FloatingPixels::beneath);
        deselect();
        view.changeCel("clearing pixels", cel -> beneath.orElseGet(() -> Cels.blank(cel.width(), cel.height())));
    }

    /** Pastes at the selection, or else on the cel's floor, and leaves the pixels selected. */
    void paste() {
        clipboard
                .getValue()
                .ifPresent(patch -> view.cel.getValue().ifPresent(cel -> {
                    Point corner = selection
                            .get()
                            .map(FloatingPixels::corner)
                            .orElse(new Point(0, cel.height() - patch.height()));
                    tool.set(CelTool.SELECT);
                    put("pasting pixels", new FloatingPixels(cel, patch, corner));
                }));
    }

    void flip(UnaryOperator<Cel> flip) {
        selection
                .get()
                .ifPresentOrElse(
                        floating -> put("flipping pixels", floating.changed(flip)),
                        () -> view.changeCel("flipping a cel", flip));
    }

    void shift(int across, int down) {
        selection
                .get()
                .ifPresentOrElse(
                        floating -> put("moving pixels", floating.moved(across, down)),
                        () -> view.changeCel("shifting a cel", cel -> Cels.shifted(cel, across, down)));
    }

    private void deselect() {
        selection.set(Optional.empty());
    }

    private void put(String name, FloatingPixels floating) {
        selection.set(Optional.of(floating));
        view.changeCel(name, cel -> floating.dropped());
    }

    private Consumer<Point> dragOf(CelTool with, Cel cel, Point start, int ink) {
        return switch (with) {
            case PENCIL, ERASER -> freehand(cel, start, ink);
            case FILL -> point -> show(CelPainting.fill(cel, start, ink));
            case LINE -> point -> show(CelPainting.line(cel, start, point, ink));
            case RECTANGLE -> point -> show(CelPainting.rectangle(cel, Box.around(List.of(start, point)), ink));
            case BLOCK -> point -> show(CelPainting.filledRectangle(cel, Box.around(List.of(start, point)), ink));
            case PICKER -> point -> colour.set(Cels.colourAt(cel, point.x(), point.y()));
            case SELECT ->
                selection
                        .get()
                        .filter(floating -> floating.box().contains(start))
                        .map(floating -> moving(floating, start))
                        .orElse(point -> select(cel, start, point));
        };
    }

    private Consumer<Point> freehand(Cel cel, Point start, int ink) {
        AtomicReference<Point> last = new AtomicReference<>(start);
        return point -> show(
                CelPainting.line(sketch.get().orElse(cel), Objects.requireNonNull(last.getAndSet(point)), point, ink));
    }

    private Consumer<Point> moving(FloatingPixels floating, Point start) {
        return point -> {
            FloatingPixels moved = floating.moved(point.x() - start.x(), point.y() - start.y());
            selection.set(Optional.of(moved));
            show(moved.dropped());
        };
    }

    /** A click that doesn't move selects nothing. */
    private void select(Cel cel, Point start, Point end) {
        selection.set(Optional.of(Box.around(List.of(start, end)).overlap(Cels.bounds(cel)))
                .filter(box -> !box.isEmpty() && !start.equals(end))
                .map(box -> FloatingPixels.lift(cel, box)));
    }

    private void show(Cel drawn) {
        sketch.set(Optional.of(drawn));
    }
}
