package org.verbsmith.app.art.picture;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.verbsmith.app.session.LatestOnly;
import org.verbsmith.core.art.Artwork;
import org.verbsmith.core.art.picture.ImageNotes;
import org.verbsmith.core.art.picture.PictureCommand;
import org.verbsmith.core.art.picture.PictureCommand.Kind;
import org.verbsmith.core.art.picture.StyledShape;
import org.verbsmith.core.art.picture.TrialEgo;
import org.verbsmith.core.art.picture.edit.PictureDraft;
import org.verbsmith.engine.picture.Planes;

/** Works out, in the background, what the editor shows: the frame, the tracing image and the words beneath. */
final class PictureSight {
    /** The tracing image's size, finer than the picture's so that its detail shows. */
    static final int TRACING_WIDTH = 6 * Planes.WIDTH;

    static final int TRACING_HEIGHT = 3 * Planes.HEIGHT;

    private static final List<String> CONTROLS = List.of("wall", "gate", "trigger", "water", "open floor");

    final ObjectProperty<PictureFrame> frame = new SimpleObjectProperty<>(PictureFrame.BLANK);
    final ObjectProperty<Optional<int[]>> tracing = new SimpleObjectProperty<>(Optional.empty());
    final DoubleProperty tracingStrength = new SimpleDoubleProperty(0.7);
    final BooleanProperty showsBands = new SimpleBooleanProperty();
    final BooleanProperty showsArrivals = new SimpleBooleanProperty();

    private final PictureViewModel model;
    private final PictureGestures gestures;
    private final LatestOnly<PictureFrame> painter;
    private final LatestOnly<Optional<int[]>> tracer;

    PictureSight(PictureViewModel model, PictureGestures gestures) {
        this.model = model;
        this.gestures = gestures;
        painter = model.session.latestOnly(frame::set);
        tracer = model.session.latestOnly(tracing::set);
        Stream.<ObservableValue<?>>of(model.draft, model.tool, model.style, gestures.pending)
                .forEach(input -> input.subscribe((before, now) -> repaint()));
        gestures.pointer.subscribe(point -> {
            if (model.tool.get() == PictureTool.FILL) {
                repaint();
            }
        });
        model.draft
                .map(PictureDraft::source)
                .map(source -> ImageNotes.tracing(source.text()))
                .subscribe(this::trace);
        repaint();
    }

    static String priorityName(int priority) {
        return priority < CONTROLS.size() ? CONTROLS.get(priority) : "depth " + priority;
    }

    String advice() {
        return frame.get()
                .warning()
                .or(() -> gestures.ego
                        .get()
                        .filter(ego -> model.tool.get() == PictureTool.EGO)
                        .map(this::describe))
                .orElse(model.tool.get().advice);
    }

    String place() {
        return gestures.pointer
                .get()
                .map(at -> at + "  " + priorityName(frame.get().planes().priority(at.x(), at.y())))
                .orElse("");
    }

    private String describe(TrialEgo ego) {
        return "Ego is at " + ego.place() + ", at depth "
                + TrialEgo.depthOfRow(ego.place().y())
                + ego.control(frame.get().planes()).stream()
                        .mapToObj(control -> ", on " + priorityName(control))
                        .collect(Collectors.joining())
                + ".";
    }

    private void repaint() {
        PictureDraft draft = model.draft.get();
        PictureGestures.Pending pending = gestures.pending.get();
        PictureTool tool = model.tool.get();
        Optional<StyledShape> tried = gestures.pointer
                .get()
                .filter(point -> tool == PictureTool.FILL)
                .map(point -> new StyledShape(PictureCommand.shape(Kind.FILL, List.of(point)), model.style.get()));
        painter.submit(() -> PictureFrame.of(draft, pending, tool == PictureTool.SELECT, tried));
    }

    /** A comment that names a network share is not followed, since merely opening a picture would contact it. */
    private void trace(Optional<String> name) {
        Optional<Path> folder = model.project().folder();
        tracing.set(Optional.empty());
        tracer.submit(() -> name.filter(file -> !file.matches("[/\\\\]{2}.*"))
                .map(file -> Artwork.read(ImageNotes.fileOf(file, folder)).stretched(TRACING_WIDTH, TRACING_HEIGHT)));
    }
}
