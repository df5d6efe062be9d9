package org.verbsmith.core.art.sound.midi;

import org.verbsmith.core.art.sound.RollKeys;

/** The noises that stand in for General MIDI's drums. Of two that are struck together, the earlier here is played. */
enum Drum {
    SNARE("hiss-middle", 6),
    BASS("hiss-low", 4),
    TOM("hiss-low", 7),
    CYMBAL("hiss-high", 14),
    /** A closed hi-hat, and all small percussion. */
    TAP("hiss-high", 2);

    private final String noise;
    private final int ticks;

    Drum(String noise, int ticks) {
        this.noise = noise;
        this.ticks = ticks;
    }

    static Drum of(int key) {
        return switch (key) {
            case 35, 36 -> BASS;
            case 37, 38, 39, 40 -> SNARE;
            case 41, 43, 45, 47, 48, 50 -> TOM;
            case 46, 49, 52, 55, 57 -> CYMBAL;
            default -> TAP;
        };
    }

    int noise() {
        return RollKeys.pitchOfNoise(noise);
    }

    int ticks() {
        return ticks;
    }
}
