package org.verbsmith.core.export.pack;

import java.util.List;
import org.verbsmith.engine.picture.Ega;
import org.verbsmith.engine.screen.Canvas;

/** The plain pointer. */
final class Arrow {
    private static final List<String> ROWS = List.of(
            "#      ", "##     ", "#o#    ", "#oo#   ", "#ooo#  ", "#oooo# ", "#ooooo#", "#ooo###", "#o#oo# ",
            "## #o# ", "   ### ");

    private Arrow() {}

    static int write(PackBuffer buffer) {
        String dots = String.join("", ROWS);
        byte[] pixels = new byte[dots.length()];
        for (int index = 0; index < pixels.length; index++) {
            char dot = dots.charAt(index);
            pixels[index] = (byte) (dot == ' ' ? Canvas.TRANSPARENT : Canvas.solid(dot == 'o' ? Ega.WHITE : Ega.BLACK));
        }
        return buffer.image(ROWS.get(0).length(), ROWS.size(), pixels);
    }
}
