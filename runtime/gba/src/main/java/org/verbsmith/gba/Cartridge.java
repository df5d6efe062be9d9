package org.verbsmith.gba;

import org.verbsmith.engine.Engine;
import org.verbsmith.engine.host.Host;
import org.verbsmith.engine.host.Input;
import org.verbsmith.engine.host.Observer;

/** Steps the engine sixty times a second. */
public final class Cartridge {
    private Cartridge() {}

    public static void main(String[] arguments) {
        Engine engine = new Engine(new Host(new RomPack(), new Lcd(), new SoundChip(), new Sram()), Observer.NONE);
        Input input = Input.NONE;
        while (true) {
            int buttons = Hardware.awaitStep();
            if (buttons != input.buttons()) {
                input = Input.ofButtons(buttons);
            }
            engine.step(input);
        }
    }
}
