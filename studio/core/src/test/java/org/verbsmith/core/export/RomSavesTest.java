package org.verbsmith.core.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verbsmith.core.build.Build;
import org.verbsmith.core.play.Audio;
import org.verbsmith.core.play.Player;
import org.verbsmith.core.play.SaveMemory;
import org.verbsmith.core.play.TinyGame;
import org.verbsmith.engine.host.Button;
import org.verbsmith.engine.host.SaveStorage;
import org.verbsmith.testkit.Emulator;

class RomSavesTest {
    /** B counts up, shows the count and saves it; START restores. */
    private static final Build BUILD = TinyGame.build(TinyGame.of("stop.cycling(ego);", """
            if (v19 == 13) { v100 += 40; add.to.pic(4, 0, 0, 0, 40, 15, 4); save.game(); }
            if (v19 == 27) { restore.game(); }
            display(23, 0, "%v100");
            """));

    @TempDir
    Path folder;

    @Test
    void aSaveMadeOnTheCartridgeRestoresOnTheJvm() {
        SaveMemory memory = new SaveMemory();
        int[] saved;
        try (Lockstep lockstep = new Lockstep(BUILD, folder)) {
            lockstep.idle(4);
            lockstep.press(Button.B, Button.A, Button.A);
            saved = lockstep.player.frame();
            byte[] bytes = lockstep.emulator.saveMemory();
            IntStream.range(0, bytes.length).forEach(address -> memory.write(address, bytes[address]));
        }
        Player player = new Player(BUILD, Audio.SILENT, memory);

        TinyGame.play(player, "idle 4; press start; idle 4; press a; idle 4");

        assertThat(TinyGame.variable(player, 100)).isEqualTo(40);
        assertThat(player.frame()).isEqualTo(saved);
    }

    @Test
    void aSaveMadeOnTheJvmRestoresOnTheCartridge() {
        SaveMemory memory = new SaveMemory();
        Player player = new Player(BUILD, Audio.SILENT, memory);
        TinyGame.play(player, "idle 4; press b; idle 4; press a; press a; idle 4");
        byte[] bytes = new byte[SaveStorage.SIZE];
        IntStream.range(0, bytes.length).forEach(address -> bytes[address] = (byte) memory.read(address));
        Path rom = folder.resolve("game.gba");
        Rom.export(BUILD, rom, Optional.empty());

        try (Emulator emulator = Emulator.start(rom, bytes)) {
            for (int buttons : new int[] {0, Button.START.bit(), Button.A.bit()}) {
                emulator.step(buttons);
                IntStream.range(0, 5).forEach(step -> emulator.step(0));
            }

            assertThat(TinyGame.variable(player, 100)).isEqualTo(40);
            assertThat(emulator.frame()).isEqualTo(Emulator.onHardware(player.frame()));
        }
    }
}
