package org.verbsmith.app.art.picture;

import org.verbsmith.app.art.WidePixels;
import org.verbsmith.core.art.picture.DrawingStyle;
import org.verbsmith.engine.picture.Ega;
import org.verbsmith.engine.picture.Planes;

/** Which of a picture's planes the editor shows. */
enum ShownPlanes {
    COLOURS,
    PRIORITIES,
    BOTH;

    boolean shows(DrawingStyle style) {
        return (this != PRIORITIES && style.hasColour()) || (this != COLOURS && style.hasPriority());
    }

    int rgb(Planes planes, int x, int y) {
        return switch (this) {
            case COLOURS -> Ega.rgb(planes.visual(x, y));
            case PRIORITIES -> WidePixels.colourOf(planes.priority(x, y));
            case BOTH -> WidePixels.overlaid(planes, x, y);
        };
    }
}
