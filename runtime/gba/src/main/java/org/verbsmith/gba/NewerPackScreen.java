package org.verbsmith.gba;

import org.verbsmith.engine.host.Display;
import org.verbsmith.engine.picture.Pixels;

/** Tells the player that the pack's format is too new. The fonts are in that pack, so the lettering is built in. */
final class NewerPackScreen {
    private static final String[] LETTERING = {
        "#  # ### ### ##   ##    #    #  # ### #   # ### ## ",
        "## # #   #   # # #     # #   ## # #   #   # #   # #",
        "# ## ##  ##  # #  #    ###   # ## ##  # # # ##  ## ",
        "#  # #   #   # #   #   # #   #  # #   ## ## #   # #",
        "#  # ### ### ##  ##    # #   #  # ### #   # ### # #",
        "",
        "",
        "       # # ### ##  ##   ## #   # ### ### # #",
        "       # # #   # # # # #   ## ##  #   #  # #",
        "       # # ##  ##  ##   #  # # #  #   #  ###",
        "       # # #   # # # #   # #   #  #   #  # #",
        "        #  ### # # ##  ##  #   # ###  #  # #",
    };

    /** The size of a dot of the lettering: one word of the frame wide, and as high. */
    private static final int DOT = 4;

    private static final int LEFT = 4;
    private static final int TOP = 56;

    private NewerPackScreen() {}

    /** Shows the message, and never returns. */
    static void show(Display display) {
        int[] frame = display.frame();
        for (int line = 0; line < DOT * LETTERING.length; line++) {
            String dots = LETTERING[line / DOT];
            for (int column = 0; column < dots.length(); column++) {
                int start = (TOP + line) * Display.WIDTH + DOT * (LEFT + column);
                Pixels.fill(frame, start, start + DOT, dots.charAt(column) == '#' ? 1 : 0);
            }
        }
        display.setColour(0, 0);
        display.setColour(1, 0xFFFFFF);
        display.show(0, 0, Display.WIDTH, Display.HEIGHT);
        while (true) {
            Hardware.awaitStep();
        }
    }
}
