package org.verbsmith.core.art.picture.edit;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.verbsmith.core.art.picture.Drawing;
import org.verbsmith.core.art.picture.DrawingStyle;
import org.verbsmith.core.art.picture.PictureCommand;
import org.verbsmith.core.art.picture.PictureSource;
import org.verbsmith.core.art.picture.StyledShape;
import org.verbsmith.core.art.picture.edit.PictureLines.Piece;
import org.verbsmith.core.geometry.Box;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.engine.picture.Planes;

/**
 * A picture as its editor has it. An edit gives a new draft, in which only the lines that it concerns have changed, or
 * throws an {@link InputException}.
 *
 * <p>An edit of shapes leaves the other shapes their colours, by adding and removing settings. With only settings
 * selected, an edit changes just those, and so the shapes that follow them.
 *
 * @param selection indices of commands
 * @param drawn how many commands are shown; new ones go after these
 */
public record PictureDraft(PictureSource source, SortedSet<Integer> selection, int drawn) {
    private static final int DUPLICATE_OFFSET = 4;

    public PictureDraft {
        selection = Collections.unmodifiableSortedSet(new TreeSet<>(selection));
    }

    public static PictureDraft of(PictureSource source) {
        return new PictureDraft(source, new TreeSet<>(), source.steps().size());
    }

    public int size() {
        return source.steps().size();
    }

    /** Follows a change from elsewhere, such as undo. The selection stays only if the commands are of the same kinds. */
    public PictureDraft following(PictureSource changed) {
        int count = changed.steps().size();
        boolean alike = count == size()
                && selection.stream()
                        .allMatch(index -> changed.steps().get(index).command().kind()
                                == command(index).kind());
        return new PictureDraft(changed, alike ? selection : new TreeSet<>(), Math.max(0, count - (size() - drawn)));
    }

    public PictureDraft selecting(Collection<Integer> indices) {
        return new PictureDraft(source, new TreeSet<>(indices), drawn);
    }

    public PictureDraft drawnTo(int count) {
        return new PictureDraft(source, selection, Math.max(0, Math.min(count, size())));
    }

    public PictureCommand command(int index) {
        return source.steps().get(index).command();
    }

    /** The shapes that are shown, lie wholly inside a box and have one of some styles. */
    public List<Integer> within(Box box, Predicate<DrawingStyle> visible) {
        return IntStream.range(0, drawn)
                .filter(index -> command(index).isShape()
                        && visible.test(source.steps().get(index).style())
                        && command(index).points().stream().allMatch(box::contains))
                .boxed()
                .toList();
    }

    public List<StyledShape> selectedShapes() {
        return selection.stream()
                .filter(index -> command(index).isShape())
                .map(index -> source.steps().get(index).styled())
                .toList();
    }

    /** The selected command, if it is the only one and is a shape. */
    public Optional<StyledShape> soleShape() {
        return selection.size() == 1 ? selectedShapes().stream().findFirst() : Optional.empty();
    }

    /** What would be shown after {@link #reshaped}, worked out without rewriting the text. */
    public Planes planesIf(UnaryOperator<PictureCommand> reshaping) {
        Planes planes = Drawing.blank();
        int next = 0;
        for (int index : selection.headSet(drawn)) {
            if (command(index).isShape()) {
                source.draw(next, index, planes);
                new StyledShape(
                                reshaping.apply(command(index)),
                                source.steps().get(index).style())
                        .drawOn(planes, source.version());
                next = index + 1;
            }
        }
        source.draw(next, drawn, planes);
        return planes;
    }

    public PictureDraft inserted(List<StyledShape> shapes) {
        return insertedAt(drawn, shapes);
    }

    /** Changes the points of each selected shape. */
    public PictureDraft reshaped(UnaryOperator<PictureCommand> change) {
        PictureLines lines = new PictureLines(this);
        lines.selected().stream().filter(Piece::isShape).forEach(piece -> piece.change(change));
        return lines.draft();
    }

    /** The reshaping that moves the selection by as much of a distance as keeps it in the picture. */
    public UnaryOperator<PictureCommand> shift(int across, int down) {
        Box box = bounds();
        int x = Math.max(-box.left(), Math.min(across, Planes.WIDTH - 1 - box.right()));
        int y = Math.max(-box.top(), Math.min(down, Planes.HEIGHT - 1 - box.bottom()));
        return command -> command.withEachPoint(point -> point.plus(x, y));
    }

    public PictureDraft moved(int across, int down) {
        return reshaped(shift(across, down));
    }

    public PictureDraft flippedAcross() {
        Box box = bounds();
        return reshaped(
                command -> command.withEachPoint(point -> new Point(box.left() + box.right() - point.x(), point.y())));
    }

    public PictureDraft flippedDown() {
        Box box = bounds();
        return reshaped(
                command -> command.withEachPoint(point -> new Point(point.x(), box.top() + box.bottom() - point.y())));
    }

    /** Gives the selection another colour, priority, pen or dithering. */
    public PictureDraft restyled(PictureCommand setting) {
        boolean ofShapes = hasShapes();
        return edited(lines -> {
            for (Piece piece : lines.selected()) {
                if (ofShapes) {
                    piece.style = piece.style.after(setting);
                    piece.restyled = true;
                } else {
                    piece.change(old -> old.kind() == setting.kind() ? setting : old);
                }
            }
        });
    }

    public PictureDraft deleted() {
        return edited(lines -> acting(lines).forEach(Piece::erase)).selecting(List.of());
    }

    /** Moves the selection, in its order, to just before the command that now has this index, or to the end. */
    public PictureDraft movedBefore(int index) {
        return edited(lines -> {
            List<Piece> moved = acting(lines);
            lines.selected().forEach(piece -> piece.selected = false);
            moved.forEach(piece -> piece.selected = true);
            Piece target = new Piece("");
            lines.pieces().add(lines.placeOf(hasShapes() ? beforeSettings(index) : index), target);
            lines.pieces().removeIf(piece -> piece.selected);
            lines.pieces().addAll(lines.pieces().indexOf(target), moved);
        });
    }

    /** Draws the selection one shape sooner, and so behind that shape. */
    public PictureDraft earlier() {
        return selection.isEmpty()
                ? this
                : IntStream.iterate(selection.first() - 1, index -> index >= 0, index -> index - 1)
                        .filter(index -> command(index).isShape())
                        .boxed()
                        .findFirst()
                        .map(this::movedBefore)
                        .orElse(this);
    }

    public PictureDraft later() {
        return selection.isEmpty()
                ? this
                : IntStream.range(selection.last() + 1, size())
                        .filter(index -> command(index).isShape())
                        .boxed()
                        .findFirst()
                        .map(index -> movedBefore(index + 1))
                        .orElse(this);
    }

    /** The selected shapes as text, with the settings that they need. */
    public String copied() {
        PictureLines lines = new PictureLines(of(source.withText("")));
        lines.insert(0, selectedShapes());
        lines.settle();
        return lines.text();
    }

    public PictureDraft pasted(String text) {
        PictureSource pasted = source.withText(text);
        pasted.problems().stream().findFirst().ifPresent(problem -> {
            throw new InputException("The clipboard holds no drawing commands. " + problem.message());
        });
        if (pasted.shapes().stream()
                .noneMatch(shape -> shape.style().hasColour() || shape.style().hasPriority())) {
            throw new InputException("The clipboard holds no shape with a colour or a priority.");
        }
        return inserted(pasted.shapes());
    }

    /** Adds a copy of the selected shapes just after them, a little to one side. */
    public PictureDraft duplicated() {
        UnaryOperator<PictureCommand> aside = shift(DUPLICATE_OFFSET, DUPLICATE_OFFSET);
        return hasShapes()
                ? insertedAt(
                        selection.last() + 1,
                        selectedShapes().stream()
                                .map(shape -> new StyledShape(aside.apply(shape.command()), shape.style()))
                                .toList())
                : this;
    }

    private PictureDraft insertedAt(int index, List<StyledShape> shapes) {
        PictureLines lines = new PictureLines(this);
        lines.insert(lines.placeOf(index), shapes);
        lines.settle();
        return lines.draft();
    }

    private PictureDraft edited(Consumer<PictureLines> edit) {
        PictureLines lines = new PictureLines(this);
        edit.accept(lines);
        if (hasShapes()) {
            lines.settle();
        }
        return lines.draft();
    }

    /** The selected shapes, or else the selected settings. */
    private List<Piece> acting(PictureLines lines) {
        boolean ofShapes = hasShapes();
        return lines.selected().stream()
                .filter(piece -> piece.isShape() == ofShapes)
                .toList();
    }

    /** Steps back over the settings that lead up to a command, so that nothing comes between them and it. */
    private int beforeSettings(int index) {
        int first = index;
        while (first > 0 && first < size() && !command(first - 1).isShape()) {
            first--;
        }
        return first;
    }

    private boolean hasShapes() {
        return selection.stream().anyMatch(index -> command(index).isShape());
    }

    private Box bounds() {
        return selectedShapes().stream()
                .map(shape -> Box.around(shape.command().points()))
                .reduce(Box::with)
                .orElse(new Box(0, 0, 0, 0));
    }
}
