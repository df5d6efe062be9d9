package org.verbsmith.core.art.view.edit;

import java.util.function.UnaryOperator;
import org.verbsmith.core.agi.View.Cel;
import org.verbsmith.core.art.view.Cels;
import org.verbsmith.core.geometry.Box;
import org.verbsmith.core.geometry.Point;

/** Selected pixels, held above their cel, so that moving them on brings back what they had covered. */
public record FloatingPixels(Cel beneath, Cel patch, Point corner) {
    public static FloatingPixels lift(Cel cel, Box box) {
        return new FloatingPixels(
                CelPainting.filledRectangle(cel, box, Cel.TRANSPARENT),
                Cels.part(cel, box),
                new Point(box.left(), box.top()));
    }

    public Box box() {
        return new Box(corner.x(), corner.y(), corner.x() + patch.width() - 1, corner.y() + patch.height() - 1);
    }

    public FloatingPixels moved(int across, int down) {
        return new FloatingPixels(beneath, patch, corner.plus(across, down));
    }

    public FloatingPixels changed(UnaryOperator<Cel> change) {
        return new FloatingPixels(beneath, change.apply(patch), corner);
    }

    /** The cel with the pixels put down where they are. */
    public Cel dropped() {
        return Cels.pasted(beneath, patch, corner);
    }
}
