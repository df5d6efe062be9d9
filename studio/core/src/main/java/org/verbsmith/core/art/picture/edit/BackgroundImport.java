package org.verbsmith.core.art.picture.edit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.verbsmith.core.art.Artwork;
import org.verbsmith.core.art.picture.ImageNotes;
import org.verbsmith.core.art.picture.PictureCommand;
import org.verbsmith.core.art.picture.PictureCommand.Kind;
import org.verbsmith.core.art.picture.PictureSource;
import org.verbsmith.core.art.picture.RoomPicture;
import org.verbsmith.core.art.picture.StyledShape;
import org.verbsmith.core.art.picture.Tracing;
import org.verbsmith.core.art.picture.edit.PictureLines.Piece;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.engine.picture.Planes;

/** Replaces a picture's background with one from an image. The priority plane stays the same, pixel for pixel. */
public final class BackgroundImport {
    private static final String KEPT_HEADING = "\n# Depths and walls of fills that the background replaced.\n";

    private BackgroundImport() {}

    /** Whether the text marks where its background starts and ends. If not, an import replaces all its colours. */
    public static boolean isMarked(String text) {
        return ImageNotes.background(text)
                .map(origin -> text.indexOf(origin.comment()))
                .filter(start -> start >= 0 && text.indexOf(ImageNotes.BACKGROUND_END, start) >= 0)
                .isPresent();
    }

    /** Reads an image, named from the project's folder or in full, and makes it the background. */
    public static PictureDraft from(ImageNotes.Origin origin, Optional<Path> folder, PictureSource source) {
        if (origin.file().isEmpty()) {
            throw new InputException("Choose an image.");
        }
        Artwork image = Artwork.read(ImageNotes.fileOf(origin.file(), folder));
        return into(
                source,
                RoomPicture.of(image, origin.framing(), origin.dithering()).textIn(folder));
    }

    /** Puts a background, as {@link RoomPicture} writes it, in place of the old one. */
    public static PictureDraft into(PictureSource source, String background) {
        PictureLines lines = new PictureLines(PictureDraft.of(source));
        List<Piece> pieces = lines.pieces();
        List<String> texts = pieces.stream().map(piece -> piece.text).toList();
        boolean marked = isMarked(source.text());
        int start = marked
                ? texts.indexOf(
                        ImageNotes.background(source.text()).orElseThrow().comment())
                : 0;
        int end = marked ? texts.lastIndexOf(ImageNotes.BACKGROUND_END) : pieces.size();
        pieces.subList(start, end).forEach(BackgroundImport::dropColour);
        if (marked) {
            pieces.get(start).text = "";
            pieces.get(end).text = "";
        }
        List<Piece> fresh = new ArrayList<>();
        fresh.add(new Piece(ImageNotes.background(background).orElseThrow().comment()));
        source.withText(background).shapes().forEach(shape -> fresh.add(new Piece(shape)));
        fresh.add(new Piece(ImageNotes.BACKGROUND_END));
        pieces.addAll(start, fresh);
        lines.settle();
        return withPriorities(lines.draft().source(), source.planes());
    }

    /** Leaves a shape only its priority. A coloured fill goes, since it was the old colours that bounded it. */
    private static void dropColour(Piece piece) {
        PictureCommand command = piece.command;
        if (command == null) {
            return;
        }
        if (!command.isShape()
                || !piece.style.hasPriority()
                || (command.kind() == Kind.FILL && piece.style.hasColour())) {
            piece.erase();
        } else {
            piece.style = piece.style.withColour(PictureCommand.OFF);
        }
    }

    private static PictureDraft withPriorities(PictureSource source, Planes wanted) {
        Planes drawn = source.planes();
        byte[] missing = new byte[Planes.SIZE];
        for (int index = 0; index < missing.length; index++) {
            Point point = Point.at(index);
            int priority = wanted.priority(point.x(), point.y());
            missing[index] = priority == drawn.priority(point.x(), point.y()) ? Tracing.KEEP : (byte) priority;
        }
        List<StyledShape> shapes =
                source.withText(Tracing.ofPriorities(missing)).shapes();
        return shapes.isEmpty()
                ? PictureDraft.of(source)
                : PictureDraft.of(source.withText(source.text() + KEPT_HEADING))
                        .inserted(shapes)
                        .selecting(List.of());
    }
}
