package org.verbsmith.core.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.verbsmith.core.build.Build;
import org.verbsmith.core.play.Audio;
import org.verbsmith.core.play.Player;
import org.verbsmith.engine.host.Button;
import org.verbsmith.engine.host.Input;
import org.verbsmith.engine.state.GameState;

/** Plays any game's opening on the JVM as a newcomer would, and records the buttons. */
final class Explorer {
    private static final int PATIENCE = 60_000;

    private final Player player;
    private final List<Integer> recording = new ArrayList<>();
    private final List<String> windows = new ArrayList<>();
    private final Random random = new Random(1);

    Explorer(Build build) {
        player = new Player(build, Audio.SILENT);
        player.onWindow(windows::add);
    }

    List<Integer> recording() {
        return recording;
    }

    void passTitle() {
        while (!isInControl()) {
            hold(0, 30);
            // B backs out of a question, and Start sends what A has typed.
            hold(player.remote().isDialogOpen() ? Button.A.bit() : Button.B.bit(), 1);
            hold(0, 1);
            hold(player.remote().isDialogOpen() ? Button.START.bit() : 0, 1);
        }
    }

    /** Returns the rooms before and after. */
    List<Integer> walkIntoAnotherRoom() {
        int before = player.room();
        while (player.room() == before) {
            passTitle();
            before = player.room();
            int direction = List.of(Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT)
                    .get(random.nextInt(4))
                    .bit();
            for (int steps = 20 + random.nextInt(400); steps > 0 && player.room() == before; steps--) {
                hold(direction, 1);
            }
        }
        return List.of(before, player.room());
    }

    /** Sends the picker's first verb, and returns the windows that answer it. */
    List<String> pickFirstVerb() {
        hold(0, 60);
        passTitle();
        hold(0, 1);
        windows.clear();
        hold(Button.A.bit(), 1);
        hold(Button.START.bit(), 1);
        hold(0, 30);
        return List.copyOf(windows);
    }

    String lastCommand() {
        return player.remote().sentence().toString();
    }

    private boolean isInControl() {
        GameState state = player.remote().state();
        return state.inputEnabled
                && state.playerControl
                && state.ego().drawn
                && !player.remote().isDialogOpen();
    }

    private void hold(int buttons, int steps) {
        assertThat(recording.size()).as("steps taken").isLessThan(PATIENCE);
        for (int step = 0; step < steps; step++) {
            recording.add(buttons);
            player.step(Input.ofButtons(buttons));
        }
    }
}
