package org.verbsmith.app.art.picture;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.verbsmith.app.session.LatestOnly;
import org.verbsmith.app.session.Session;
import org.verbsmith.core.art.Artwork;
import org.verbsmith.core.art.picture.DrawingStyle;
import org.verbsmith.core.art.picture.ImageNotes;
import org.verbsmith.core.art.picture.PenTip;
import org.verbsmith.core.art.picture.PictureCommand;
import org.verbsmith.core.art.picture.PictureCommand.Kind;
import org.verbsmith.core.art.picture.PictureSource;
import org.verbsmith.core.art.picture.PictureText;
import org.verbsmith.core.art.picture.edit.PictureDraft;
import org.verbsmith.core.art.picture.edit.PictureFile;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.ResourcePaths;
import org.verbsmith.engine.picture.Ega;
import org.verbsmith.engine.picture.Planes;

/** A picture being edited, and the choices that drawing uses. Each edit is one undo step. */
final class PictureViewModel {
    final ObjectProperty<PictureTool> tool = new SimpleObjectProperty<>(PictureTool.SELECT);
    final ObjectProperty<ShownPlanes> planes = new SimpleObjectProperty<>(ShownPlanes.COLOURS);
    final ObjectProperty<DrawingStyle> style = new SimpleObjectProperty<>(DrawingStyle.START.withColour(Ega.BLACK));
    final BooleanProperty solid = new SimpleBooleanProperty(true);
    final ObjectProperty<PictureDraft> draft;
    final RoomLayoutViewModel room;
    final PictureFile file;
    final Session session;

    private final LatestOnly<PictureSource> reader;

    /** The latest edit's result, which is taken up when the project gets its text. */
    private volatile PictureDraft made;

    /** The model follows the project only while {@code shown} is true. */
    PictureViewModel(Session session, String path, ObservableValue<Boolean> shown) {
        this.session = session;
        file = new PictureFile(path);
        made = PictureDraft.of(new PictureSource(path, "", project().settings().version()));
        draft = new SimpleObjectProperty<>(made);
        room = new RoomLayoutViewModel(
                session, ResourcePaths.idOf(path).orElseThrow().number(), shown);
        reader = session.latestOnly(source -> {
            if (source.text().equals(file.text(project()))) {
                draft.set(draft.get().following(source));
            }
        });
        session.project().when(shown).subscribe(this::follow);
    }

    Project project() {
        return session.project().getValue();
    }

    /** Selects commands. The palette takes the style of a single one. */
    void select(Collection<Integer> indices) {
        draft.set(draft.get().selecting(indices));
        if (indices.size() == 1 && tool.get() == PictureTool.SELECT) {
            style.set(
                    draft.get().source().steps().get(indices.iterator().next()).style());
        }
    }

    void toggle(int index) {
        Set<Integer> selection = new TreeSet<>(draft.get().selection());
        if (!selection.remove(index)) {
            selection.add(index);
        }
        select(selection);
    }

    void drawTo(int count) {
        draft.set(draft.get().drawnTo(count));
    }

    /** Chooses a setting to draw with, and with the Select tool gives it to the selection too. */
    void choose(PictureCommand setting) {
        DrawingStyle previous = style.get();
        DrawingStyle chosen = previous.after(setting);
        // Whoever turns from walls to a colour would otherwise wall in all that they paint.
        boolean leavesWalls = !previous.hasColour() && chosen.hasColour() && chosen.priority() < Planes.BLANK_PRIORITY;
        style.set(leavesWalls ? chosen.withPriority(PictureCommand.OFF) : chosen);
        if (!planes.get().shows(style.get()) && ShownPlanes.BOTH.shows(style.get())) {
            planes.set(ShownPlanes.BOTH);
        }
        if (tool.get() == PictureTool.SELECT && !draft.get().selection().isEmpty()) {
            edit("recolouring", before -> before.restyled(setting));
        }
    }

    void choosePen(UnaryOperator<PenTip> change) {
        choose(PictureCommand.setting(Kind.PEN, change.apply(style.get().pen()).code()));
    }

    void drawWalls() {
        tool.set(PictureTool.LINE);
        planes.set(ShownPlanes.BOTH);
        style.set(style.get().withColour(PictureCommand.OFF).withPriority(PictureText.WALL));
    }

    /** Edits the draft as the edits under way will have left it. */
    void edit(String name, UnaryOperator<PictureDraft> change) {
        AtomicReference<PictureDraft> before = new AtomicReference<>(draft.get());
        OptionalInt refitted = room.room();
        session.afterEdits(() -> before.set(draft.get()));
        session.edit(name, project -> {
            PictureDraft start = Objects.requireNonNull(before.get());
            PictureDraft after = change.apply(start);
            Project edited = file.write(project, start.source(), after.source(), refitted);
            made = after;
            return edited;
        });
    }

    void setTracing(Optional<Path> image) {
        Optional<String> name =
                image.map(chosen -> ImageNotes.nameOf(chosen, project().folder()));
        edit("choosing a tracing image", before -> {
            image.ifPresent(Artwork::read);
            return before.following(before.source()
                    .withText(ImageNotes.withTracing(before.source().text(), name)));
        });
    }

    private void follow(Project project) {
        String text = file.text(project);
        PictureDraft latest = made;
        if (text.equals(draft.get().source().text())) {
            return;
        }
        if (text.equals(latest.source().text())) {
            draft.set(latest);
        } else {
            reader.submit(() -> file.read(project));
        }
    }
}
