package org.verbsmith.core.art.picture;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Optional;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.art.Artwork;
import org.verbsmith.core.art.Dithering;
import org.verbsmith.core.geometry.Floor;

/**
 * A new room's picture.
 *
 * @param text its drawing commands
 * @param horizon the row at which ego reaches the top edge
 * @param image the file that it was made from, of which the text has only the name
 */
public record RoomPicture(String text, int horizon, Optional<Path> image) {
    public static final int BYTE_LIMIT = 0xFFFF;

    private static final int BLANK_HORIZON = 84;

    /** How an image of another shape is fitted. */
    public enum Framing {
        STRETCH,
        CROP
    }

    /** Plain sky over plain ground. */
    public static RoomPicture blank() {
        return new RoomPicture("""
                colour light-cyan
                box 0,0 159,79
                colour green
                box 0,80 159,167
                """, BLANK_HORIZON, Optional.empty());
    }

    /**
     * Fits an image to 160x168 and the 16 colours. The result always compiles within the limit, at two bytes a pixel at
     * most.
     */
    public static RoomPicture of(Artwork image, Framing framing, Dithering dithering) {
        byte[] colours = dithering.reduce(image.scaledToPicture(framing == Framing.CROP));
        String name =
                image.file().map(Path::getFileName).map(ImageNotes::oneLine).orElse("an image");
        return new RoomPicture(
                new ImageNotes.Origin(name, framing, dithering).comment()
                        + Tracing.ofColours(colours)
                        + ImageNotes.BACKGROUND_END,
                Floor.USUAL_HORIZON,
                image.file());
    }

    /** The text for a project in this folder, which says where the image lies, so that it can be imported again. */
    public String textIn(Optional<Path> projectFolder) {
        return image.flatMap(file -> ImageNotes.background(text)
                        .map(named -> text.replace(
                                named.comment(),
                                new ImageNotes.Origin(
                                                ImageNotes.nameOf(file, projectFolder),
                                                named.framing(),
                                                named.dithering())
                                        .comment())))
                .orElse(text);
    }

    public Bytes compiled() {
        return PictureText.parse("", text, new ArrayList<>());
    }
}
