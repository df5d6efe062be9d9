package org.verbsmith.core.export;

import java.util.Arrays;
import org.verbsmith.core.build.Build;
import org.verbsmith.core.play.Audio;
import org.verbsmith.core.play.Player;
import org.verbsmith.core.play.Still;
import org.verbsmith.engine.host.Button;
import org.verbsmith.engine.host.Input;

/** Finds the frame that best stands for a game, by watching its opening as a player would. */
final class TitlePicture {
    private static final int STEPS_BETWEEN_LOOKS = 30;
    private static final int LOOKS = 120;

    /** A screen that stays the same for this many looks is taken to wait for a key. */
    private static final int PATIENCE = 12;

    /** A frame with less than this share of pixels apart from its background is a logo or a line of text. */
    private static final double FULL_ENOUGH = 0.2;

    private TitlePicture() {}

    /** The fullest frame of the first scene that is full enough, or failing that of the whole opening. */
    static int[] of(Build build) {
        Player player = new Player(build, Audio.SILENT);
        int[] best = player.frame();
        double bestFullness = -1;
        int bestScene = -1;
        int[] previous = best;
        int unchanged = 0;
        for (int look = 0; look < LOOKS; look++) {
            for (int step = 0; step < STEPS_BETWEEN_LOOKS; step++) {
                player.step(Input.NONE);
            }
            int[] frame = new Still(player).frame();
            unchanged = Arrays.equals(frame, previous) ? unchanged + 1 : 0;
            previous = frame;
            if (bestFullness >= FULL_ENOUGH && (scene(player) != bestScene || unchanged >= PATIENCE)) {
                break;
            }
            boolean covered = player.remote().isDialogOpen();
            double fullness = fullness(frame);
            if (!covered && fullness > bestFullness) {
                best = frame;
                bestFullness = fullness;
                bestScene = scene(player);
            }
            if (covered || unchanged >= PATIENCE) {
                player.step(Input.ofButtons(Button.A.bit()));
                unchanged = 0;
            }
        }
        return best;
    }

    /** A room, and the picture in it. */
    private static int scene(Player player) {
        return player.room() << 8 | player.remote().state().pictureLog.get(0, 1);
    }

    /** The share of pixels that don't have the commonest colour. */
    private static double fullness(int[] frame) {
        int[] counts = new int[1 << 12];
        for (int rgb : frame) {
            counts[(rgb >> 12 & 0xF00) | (rgb >> 8 & 0xF0) | (rgb >> 4 & 0xF)]++;
        }
        return 1 - (double) Arrays.stream(counts).max().orElseThrow() / frame.length;
    }
}
