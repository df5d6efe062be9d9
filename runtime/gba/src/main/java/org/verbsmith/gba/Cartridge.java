package org.verbsmith.gba;

import org.jspecify.annotations.Nullable;
import org.verbsmith.engine.Engine;
import org.verbsmith.engine.OptionsButton;
import org.verbsmith.engine.host.Host;
import org.verbsmith.engine.host.Input;
import org.verbsmith.engine.host.Observer;
import org.verbsmith.engine.menu.GameMenu;
import org.verbsmith.engine.pack.Pack;

/** Steps the engine sixty times a second. */
public final class Cartridge {
    /** The room number by which a benchmark asks to skip the title screen instead of changing room. */
    private static final int PAST_THE_TITLE = 256;

    private Cartridge() {}

    /**
     * Going between the menu and a game restarts the program, so that each has the heap to itself, unfragmented. The
     * "errand" passed across the restart is a game's number plus one to play it, or minus its number to show it in the
     * menu.
     */
    public static void main(String[] arguments) {
        Pack first = new Pack(new RomPack());
        int errand = Hardware.errand();
        Sram sram = new Sram();
        GameBoy console = new GameBoy(sram);
        if (first.isInNewerFormat()) {
            NewerPackScreen.show(new Lcd());
        } else if (!GameMenu.isMenu(first)) {
            play(sram, console, null);
        } else if (errand > 0) {
            Hardware.choosePack(GameMenu.packOffset(first, errand - 1));
            play(sram, console, () -> Hardware.restartWith(1 - errand));
        } else {
            Hardware.restartWith(choose(new GameMenu(first, new Lcd(), -errand)) + 1);
        }
    }

    private static int choose(GameMenu menu) {
        int game = GameMenu.NO_CHOICE;
        while (game == GameMenu.NO_CHOICE) {
            game = menu.step(Input.ofButtons(Hardware.awaitStep()));
        }
        return game;
    }

    private static void play(Sram sram, GameBoy console, @Nullable Runnable toMenu) {
        Hardware.setPointerRule(PointerRule.get());
        Engine engine = new Engine(new Host(new RomPack(), new Lcd(), new SoundChip(), sram), Observer.NONE, toMenu);
        OptionsButton options = new OptionsButton(engine, console);
        Input input = Input.NONE;
        while (true) {
            int buttons = Hardware.awaitStep();
            if (buttons != input.buttons()) {
                input = Input.ofButtons(buttons);
            }
            options.watch(buttons);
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
