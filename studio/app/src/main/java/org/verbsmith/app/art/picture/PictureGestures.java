package org.verbsmith.app.art.picture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.verbsmith.app.ui.Lists;
import org.verbsmith.core.art.picture.DrawingStyle;
import org.verbsmith.core.art.picture.FillSpread;
import org.verbsmith.core.art.picture.PictureCommand;
import org.verbsmith.core.art.picture.PictureCommand.Kind;
import org.verbsmith.core.art.picture.ShapeMaker;
import org.verbsmith.core.art.picture.ShapePixels;
import org.verbsmith.core.art.picture.StyledShape;
import org.verbsmith.core.art.picture.TrialEgo;
import org.verbsmith.core.art.picture.edit.PictureDraft;
import org.verbsmith.core.geometry.Box;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.engine.picture.Planes;

/** Turns presses and drags on a picture into edits, and tells what to show while one is under way. */
final class PictureGestures {
    /** What is shown on top of the draft. The shapes are worked out from the planes, in the background. */
    record Pending(
            Function<Planes, List<StyledShape>> shapes,
            Optional<UnaryOperator<PictureCommand>> reshaping,
            Optional<Box> marquee) {
        static final Pending NONE = adding(planes -> List.of());

        static Pending adding(Function<Planes, List<StyledShape>> shapes) {
            return new Pending(shapes, Optional.empty(), Optional.empty());
        }
    }

    private enum Drag {
        NOTHING,
        POINT,
        SHAPES,
        MARQUEE
    }

    final ObjectProperty<Pending> pending = new SimpleObjectProperty<>(Pending.NONE);
    final ObjectProperty<Optional<Point>> pointer = new SimpleObjectProperty<>(Optional.empty());
    final ObjectProperty<Optional<TrialEgo>> ego = new SimpleObjectProperty<>(Optional.empty());

    /** The chosen point of the one selected shape. */
    final ObjectProperty<OptionalInt> handle = new SimpleObjectProperty<>(OptionalInt.empty());

    private final PictureViewModel model;
    private final List<Point> path = new ArrayList<>();
    private Drag drag = Drag.NOTHING;
    private boolean adding;

    PictureGestures(PictureViewModel model) {
        this.model = model;
        model.tool.subscribe(tool -> cancel());
        model.draft.subscribe((before, now) -> {
            if (!before.selection().equals(now.selection())
                    || pointsOf(before).size() != pointsOf(now).size()) {
                handle.set(OptionalInt.empty());
            }
        });
    }

    /** @param reach how many pixels away a point can be grabbed from */
    void press(Point point, boolean shift, int reach) {
        PictureTool tool = model.tool.get();
        if (tool == PictureTool.SELECT) {
            grab(point, shift, reach);
        } else if (tool == PictureTool.PICK) {
            Planes planes = planes();
            model.choose(
                    model.planes.get() == ShownPlanes.COLOURS
                            ? PictureCommand.setting(Kind.COLOUR, planes.visual(point.x(), point.y()))
                            : PictureCommand.setting(Kind.PRIORITY, planes.priority(point.x(), point.y())));
        } else if (tool == PictureTool.EGO) {
            ego.set(model.room.egoCel().map(cel -> new TrialEgo(cel, point).at(point.plus(-cel.width() / 2, 0))));
        } else if (!ShownPlanes.BOTH.shows(model.style.get())) {
            model.session.report("Colour and priority are both off, so nothing would be drawn: choose one.");
        } else {
            path.add(point);
            pending.set(Pending.adding(shapes(path)));
        }
    }

    void drag(Point point) {
        pointer.set(Optional.of(point));
        PictureTool tool = model.tool.get();
        if (tool == PictureTool.EGO) {
            walk(now -> point.plus(-now.cel().width() / 2, 0));
        } else if (tool == PictureTool.SELECT && !path.isEmpty()) {
            pending.set(new Pending(
                    Pending.NONE.shapes(),
                    reshaping(point),
                    Optional.of(Box.around(List.of(path.get(0), point))).filter(box -> drag == Drag.MARQUEE)));
        } else if (!path.isEmpty()) {
            if (tool == PictureTool.PENCIL || tool == PictureTool.BRUSH) {
                path.add(point);
            }
            pending.set(Pending.adding(shapes(Lists.plus(path, point))));
        }
    }

    void release(Point point) {
        if (path.isEmpty()) {
            return;
        }
        PictureTool tool = model.tool.get();
        if (tool == PictureTool.SELECT) {
            drop(point);
            return;
        }
        boolean dragged = !point.equals(path.get(path.size() - 1));
        if (dragged) {
            path.add(point);
        }
        if (!tool.joinsClicks() || (dragged && path.size() == 2 && tool != PictureTool.POLYGON)) {
            finish();
        }
    }

    void hover(Optional<Point> point) {
        pointer.set(point);
        if (model.tool.get().joinsClicks() && !path.isEmpty()) {
            pending.set(Pending.adding(
                    shapes(point.map(end -> Lists.plus(path, end)).orElse(path))));
        } else if (model.tool.get() == PictureTool.BRUSH && path.isEmpty()) {
            pending.set(point.map(at -> Pending.adding(shapes(List.of(at)))).orElse(Pending.NONE));
        }
    }

    void doubleClick(Point point) {
        if (model.tool.get() != PictureTool.SELECT) {
            finish();
        } else if (model.draft.get().soleShape().isPresent() && handle.get().isEmpty()) {
            model.edit("adding a point", draft -> draft.reshaped(command -> command.bentAt(point)));
        }
    }

    /** Ends the shape that is being drawn. */
    void finish() {
        if (!path.isEmpty() && model.tool.get() != PictureTool.SELECT) {
            Function<Planes, List<StyledShape>> shapes = shapes(path);
            boolean fills = model.tool.get() == PictureTool.FILL;
            pending.set(Pending.adding(shapes));
            commit("drawing", draft -> {
                Planes planes = draft.source().planes(draft.drawn());
                List<StyledShape> added = shapes.apply(planes);
                if (fills
                        && FillSpread.of(planes, added.get(0), draft.source().version())
                                .filled()
                                .isEmpty()) {
                    throw new InputException(PictureFrame.IDLE_FILL);
                }
                return draft.inserted(added);
            });
        }
    }

    void cancel() {
        path.clear();
        pending.set(Pending.NONE);
    }

    /** Moves ego, the chosen point or the selection. */
    void nudge(int across, int down) {
        OptionalInt chosen = handle.get();
        if (model.tool.get() == PictureTool.EGO) {
            walk(now -> now.place().plus(across, down));
        } else if (chosen.isPresent()) {
            model.edit(
                    "moving a point",
                    draft -> draft.reshaped(command -> command.withPoint(
                            chosen.getAsInt(),
                            clamped(command.points().get(chosen.getAsInt()).plus(across, down)))));
        } else {
            model.edit("moving", draft -> draft.moved(across, down));
        }
    }

    /** Deletes the chosen point, or else the selection. */
    void delete() {
        OptionalInt chosen = handle.get();
        handle.set(OptionalInt.empty());
        model.edit(
                "deleting",
                draft -> chosen.isPresent()
                                && draft.soleShape()
                                        .filter(shape -> shape.command().canSpareAPoint())
                                        .isPresent()
                        ? draft.reshaped(command -> command.withoutPoint(chosen.getAsInt()))
                        : draft.deleted());
    }

    static Point clamped(Point point) {
        return new Point(
                Math.max(0, Math.min(point.x(), Planes.WIDTH - 1)),
                Math.max(0, Math.min(point.y(), Planes.HEIGHT - 1)));
    }

    private void grab(Point point, boolean shift, int reach) {
        PictureDraft draft = model.draft.get();
        List<Point> points = shift ? List.of() : pointsOf(draft);
        ToIntFunction<Integer> distance = index -> Math.max(
                2 * Math.abs(points.get(index).x() - point.x()),
                Math.abs(points.get(index).y() - point.y()));
        handle.set(IntStream.range(0, points.size())
                .boxed()
                .filter(index -> distance.applyAsInt(index) <= reach)
                .sorted(Comparator.comparingInt(distance))
                .mapToInt(Integer::intValue)
                .findFirst());
        OptionalInt hit = ShapePixels.at(draft.source(), draft.drawn(), point, model.planes.get()::shows);
        path.clear();
        path.add(point);
        adding = shift;
        if (handle.get().isPresent()) {
            drag = Drag.POINT;
        } else {
            // A picture is all shapes, so only a selected one is dragged, and any other starts a box.
            drag = !shift && hit.stream().anyMatch(index -> draft.selection().contains(index))
                    ? Drag.SHAPES
                    : Drag.MARQUEE;
        }
    }

    private void drop(Point point) {
        Point start = path.get(0);
        PictureDraft draft = model.draft.get();
        Optional<UnaryOperator<PictureCommand>> reshaping = reshaping(point);
        if (reshaping.isPresent() && !point.equals(start)) {
            commit("moving", before -> before.reshaped(reshaping.get()));
            return;
        }
        cancel();
        if (!point.equals(start)) {
            Set<Integer> inside = new TreeSet<>(adding ? draft.selection() : Set.of());
            inside.addAll(draft.within(Box.around(List.of(start, point)), model.planes.get()::shows));
            model.select(inside);
        } else if (drag != Drag.POINT) {
            OptionalInt hit = ShapePixels.at(draft.source(), draft.drawn(), point, model.planes.get()::shows);
            if (adding) {
                hit.ifPresent(model::toggle);
            } else {
                model.select(hit.stream().boxed().toList());
            }
        }
    }

    private Optional<UnaryOperator<PictureCommand>> reshaping(Point to) {
        int chosen = handle.get().orElse(0);
        return switch (drag) {
            case POINT -> Optional.of(command -> command.withPoint(chosen, to));
            case SHAPES ->
                Optional.of(model.draft
                        .get()
                        .shift(to.x() - path.get(0).x(), to.y() - path.get(0).y()));
            case NOTHING, MARQUEE -> Optional.empty();
        };
    }

    /** What is pending stays in view until the edit has been made. */
    private void commit(String name, UnaryOperator<PictureDraft> change) {
        Pending shown = pending.get();
        path.clear();
        model.edit(name, change);
        model.session.afterEdits(() -> {
            if (pending.get().equals(shown)) {
                pending.set(Pending.NONE);
            }
        });
    }

    private Function<Planes, List<StyledShape>> shapes(List<Point> through) {
        List<Point> points = List.copyOf(through);
        Point last = points.get(points.size() - 1);
        DrawingStyle style = model.style.get();
        if (model.tool.get() == PictureTool.PATCH) {
            boolean byPriority = model.planes.get() == ShownPlanes.PRIORITIES;
            return planes -> {
                IntBinaryOperator plane = byPriority ? planes::priority : planes::visual;
                int value = plane.applyAsInt(last.x(), last.y());
                return ShapeMaker.covering(last.flood(at -> plane.applyAsInt(at.x(), at.y()) == value), style);
            };
        }
        PictureCommand command = switch (model.tool.get()) {
            case STEPS -> ShapeMaker.steps(points);
            case RECTANGLE -> ShapeMaker.rectangle(points.get(0), last, model.solid.get());
            case ELLIPSE -> ShapeMaker.ellipse(points.get(0), last, model.solid.get());
            case POLYGON -> ShapeMaker.polygon(points, model.solid.get());
            case BRUSH -> ShapeMaker.stroke(points, style.pen());
            case FILL -> PictureCommand.shape(Kind.FILL, List.of(last));
            default -> ShapeMaker.line(points);
        };
        return planes -> List.of(new StyledShape(command, style));
    }

    private void walk(Function<TrialEgo, Point> goal) {
        ego.set(ego.get().map(now -> now.walkedTo(goal.apply(now), planes(), model.room.horizon())));
    }

    private Planes planes() {
        return model.draft.get().source().planes(model.draft.get().drawn());
    }

    private static List<Point> pointsOf(PictureDraft draft) {
        return draft.soleShape().map(shape -> shape.command().points()).orElse(List.of());
    }
}
