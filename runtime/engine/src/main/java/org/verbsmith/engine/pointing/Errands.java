package org.verbsmith.engine.pointing;

import org.jspecify.annotations.Nullable;
import org.verbsmith.engine.input.InputDevices;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.parser.Sentence;
import org.verbsmith.engine.stage.Stage;
import org.verbsmith.engine.state.GameState;

/** Gives the game a clicked sentence, once ego has walked to where it applies. */
final class Errands {
    private final GameState state;
    private final InputDevices devices;
    private final Stage stage;
    private @Nullable Walker walker;

    Errands(GameState state, InputDevices devices, Stage stage) {
        this.state = state;
        this.devices = devices;
        this.stage = stage;
    }

    void perform(Phrase phrase, Targets targets) {
        int place = phrase.placeToActAt();
        boolean walks = place != Pack.ABSENT;
        perform(phrase.toSentence(), walks ? targets.spotX(place) : -1, walks ? targets.spotY(place) : -1);
    }

    boolean isWalking() {
        return devices.steering.hasPilot();
    }

    /** Ego stays where it is if the spot's x is negative. */
    void perform(Sentence sentence, int spotX, int spotY) {
        if (spotX < 0) {
            devices.steering.stop();
            devices.inbox.postSentence(sentence);
        } else {
            walker().walkToSpot(spotX, spotY, sentence);
        }
    }

    /** Creates the walker on first use, as the stage does its route. */
    Walker walker() {
        if (walker == null) {
            walker = new Walker(state, devices, stage.route());
        }
        return walker;
    }
}
