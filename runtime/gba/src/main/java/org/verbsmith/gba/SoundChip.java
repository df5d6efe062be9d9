package org.verbsmith.gba;

import org.verbsmith.engine.host.Speaker;

/** The four channels that the Game Boy Advance has from the Game Boy. An interrupt feeds them their notes. */
final class SoundChip implements Speaker {
    @Override
    public void play(int address, int attenuation) {
        Hardware.play(address, attenuation);
    }

    @Override
    public void stop() {
        Hardware.stop();
    }
}
