package org.verbsmith.gba;

import org.verbsmith.engine.Engine;
import org.verbsmith.engine.host.Host;
import org.verbsmith.engine.host.Input;
import org.verbsmith.engine.host.Observer;

/** Steps the engine sixty times a second. */
public final class Cartridge {
    /** What a benchmark asks for, in place of a room, to be given the controls. */
    private static final int PAST_THE_TITLE = 256;

    private Cartridge() {}

    public static void main(String[] arguments) {
        Engine engine = new Engine(new Host(new RomPack(), new Lcd(), new SoundChip(), new Sram()), Observer.NONE);
        Input input = Input.NONE;
        while (true) {
            int buttons = Hardware.awaitStep();
            if (buttons != input.buttons()) {
                input = Input.ofButtons(buttons);
            }
            int room = Hardware.roomAskedFor();
            if (room == PAST_THE_TITLE) {
                engine.remote().skipTitle();
            } else if (room >= 0) {
                engine.remote().goToRoom(room);
            }
            engine.step(input);
        }
    }
}
