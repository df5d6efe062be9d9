package org.verbsmith.core.export;

import java.util.Arrays;
import java.util.Random;
import org.verbsmith.engine.host.Button;

/** A restless player: holds a direction, a button or any handful of them for a moment, then something else. */
final class RandomButtons {
    private static final Button[] BUTTONS = Button.values();

    private RandomButtons() {}

    static int[] of(long seed, int steps) {
        Random random = new Random(seed);
        int[] buttons = new int[steps];
        for (int step = 0; step < steps; step += random.nextInt(4)) {
            int held = switch (random.nextInt(10)) {
                case 0 -> random.nextInt(1 << BUTTONS.length);
                case 1, 2 -> Button.B.bit();
                case 3, 4 -> random.nextInt(1 << BUTTONS.length) & Button.D_PAD;
                default -> BUTTONS[random.nextInt(BUTTONS.length)].bit();
            };
            int end = Math.min(steps, step + 1 + random.nextInt((held & ~Button.D_PAD) == 0 ? 40 : 4));
            Arrays.fill(buttons, step, end, held);
            step = end;
        }
        return buttons;
    }
}
