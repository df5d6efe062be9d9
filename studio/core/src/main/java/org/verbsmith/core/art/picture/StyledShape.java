package org.verbsmith.core.art.picture;

import org.verbsmith.engine.opcode.AgiVersion;
import org.verbsmith.engine.picture.PictureRenderer;
import org.verbsmith.engine.picture.Planes;

/** A shape with its settings, which draws the same wherever in a picture it is put. */
public record StyledShape(PictureCommand command, DrawingStyle style) {
    public void drawOn(Planes planes, AgiVersion version) {
        PictureEncoder encoder = new PictureEncoder(style);
        encoder.write(command);
        PictureRenderer.draw(encoder.finish().toArray(), planes, version.isV3());
    }
}
