package org.verbsmith.core.art.picture;

import java.util.BitSet;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.engine.opcode.AgiVersion;
import org.verbsmith.engine.picture.PictureRenderer;
import org.verbsmith.engine.picture.Pixels;
import org.verbsmith.engine.picture.Planes;

/** Draws a picture's commands as the engine does. */
public final class Drawing {

    private Drawing() {}

    /** Both planes of the picture, drawn on a blank screen. */
    public static Planes planes(Bytes picture, AgiVersion version) {
        Planes planes = blank();
        PictureRenderer.draw(picture.toArray(), planes, version.isV3());
        return planes;
    }

    public static Planes blank() {
        Planes planes = new Planes();
        planes.clear(Planes.BLANK_VISUAL);
        return planes;
    }

    public static Planes copyOf(Planes planes) {
        Planes copy = new Planes();
        System.arraycopy(planes.words(), 0, copy.words(), 0, copy.words().length);
        return copy;
    }

    /** The indices of the pixels that differ in either plane. */
    public static BitSet differences(Planes first, Planes second) {
        BitSet pixels = new BitSet(Planes.SIZE);
        for (int index = 0; index < Planes.SIZE; index++) {
            if (Pixels.get(first.words(), index) != Pixels.get(second.words(), index)) {
                pixels.set(index);
            }
        }
        return pixels;
    }
}
