package org.verbsmith.core.art.picture;

/**
 * A command in its place in a picture.
 *
 * @param style the settings once the command has run
 * @param firstLine counted from 1
 * @param end how many bytes the picture has up to and including this command
 */
public record PictureStep(PictureCommand command, DrawingStyle style, int firstLine, int lastLine, int end) {
    public StyledShape styled() {
        return new StyledShape(command, style);
    }
}
