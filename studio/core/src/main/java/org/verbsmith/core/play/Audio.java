package org.verbsmith.core.play;

import org.verbsmith.core.agi.Sound;

/** Makes a game's sounds heard. The game's timing never depends on it. */
public interface Audio {
    Audio SILENT = new Audio() {
        @Override
        public void play(Sound sound, int attenuation) {}

        @Override
        public void stop() {}
    };

    /** Replaces whatever is playing. Decay is already worked into the notes; the attenuation is added to each. */
    void play(Sound sound, int attenuation);

    void stop();
}
