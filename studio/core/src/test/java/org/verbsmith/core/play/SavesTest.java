package org.verbsmith.core.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.verbsmith.core.play.TinyGame.play;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.verbsmith.core.build.Build;
import org.verbsmith.core.project.Project;
import org.verbsmith.engine.host.SaveStorage;

class SavesTest {
    /** Flag 40 saves, flag 41 restores, and flag 42 adds variable 101's worth of cels to the picture. */
    private static final Project GAME = TinyGame.of("", """
            if (f40) { reset(f40); save.game(); }
            if (f41) { reset(f41); restore.game(); }
            more:
            if (f42 && v101 > 0) {
              v110 = 1; v111 = 0; v112 = v101; v112 /= 2; v113 = 15; v114 = 4;
              add.to.pic.v(v110, v111, v111, v112, v101, v113, v114);
              v101--;
              goto(more);
            }
            if (f43) { reset(f43); add.to.pic(2, 0, 0, 9, 99, 15, 4); }
            """);

    private static final Build BUILD = TinyGame.build(GAME);
    private static final Build OTHER_GAME = TinyGame.build(TinyGame.withSetting(GAME, "id", "other"));
    private static final String NEW_SAVE = "press a; press a";
    private static final String REPLACE_NEWEST = "press down; press a; press a; press a";
    private static final int NOTHING = 0;

    private final Memory memory = new Memory();
    private final List<String> windows = new ArrayList<>();

    @Test
    void theNewestSaveIsOfferedFirst() {
        save(BUILD, 1, NEW_SAVE);
        save(BUILD, 2, NEW_SAVE);

        assertThat(restored(BUILD, 0)).isEqualTo(2);
        assertThat(restored(BUILD, 1)).isEqualTo(1);
    }

    @Test
    void savesBelongToTheirGame() {
        save(BUILD, 1, NEW_SAVE);
        assertThat(restored(OTHER_GAME, 0)).isEqualTo(NOTHING);

        save(OTHER_GAME, 2, NEW_SAVE);
        save(OTHER_GAME, 3, REPLACE_NEWEST);

        assertThat(restored(BUILD, 0)).isEqualTo(1);
        assertThat(restored(OTHER_GAME, 0)).isEqualTo(3);
    }

    @Test
    void aFullStorageStillReplacesSavesAndLosesNone() {
        IntStream.rangeClosed(1, 9).forEach(mark -> save(BUILD, mark, NEW_SAVE));

        save(OTHER_GAME, 50, "press a");
        assertThat(windows).last().asString().contains("full");
        save(BUILD, 10, "press a; press a; press a");

        assertThat(IntStream.range(0, 9).map(row -> restored(BUILD, row))).containsExactly(10, 8, 7, 6, 5, 4, 3, 2, 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {0x00, 0xFF, 0xA5})
    void aBlankStorageHasNoSavesAndTakesOne(int filling) {
        Arrays.fill(memory.bytes, (byte) filling);
        assertThat(restored(BUILD, 0)).isEqualTo(NOTHING);

        save(BUILD, 1, NEW_SAVE);

        assertThat(restored(BUILD, 0)).isEqualTo(1);
    }

    @Test
    void aSaveWithAnyByteChangedIsNotOffered() {
        save(BUILD, 1, NEW_SAVE);

        for (int address = 0; address <= memory.highestWritten; address++) {
            memory.bytes[address] ^= 0x10;
            assertThat(restored(BUILD, 0)).isEqualTo(NOTHING);
            memory.bytes[address] ^= 0x10;
        }
        assertThat(restored(BUILD, 0)).isEqualTo(1);
    }

    @Test
    void aPowerCutAtAnyWriteLeavesTheOldSaveOrTheNew() {
        save(BUILD, 7, NEW_SAVE);
        save(BUILD, 1, NEW_SAVE);
        byte[] before = memory.bytes.clone();
        Set<Integer> outcomes = new HashSet<>();

        boolean cut = true;
        for (int writes = 0; cut; writes++) {
            memory.bytes = before.clone();
            memory.writesLeft = writes;
            save(BUILD, 2, REPLACE_NEWEST);
            cut = memory.writesLeft == 0;
            memory.writesLeft = Integer.MAX_VALUE;
            outcomes.add(restored(BUILD, 0));
            assertThat(restored(BUILD, 1)).isEqualTo(7);
        }

        assertThat(outcomes).containsExactlyInAnyOrder(1, 2);
    }

    @Test
    void aStorageThatDropsAByteKeepsTheOldSave() {
        save(BUILD, 1, NEW_SAVE);
        memory.deadAddress = SaveStorage.SIZE / 10 + 100;
        memory.bytes[memory.deadAddress] = 99;

        save(BUILD, 2, REPLACE_NEWEST);

        assertThat(windows).last().asString().contains("could not be saved");
        assertThat(restored(BUILD, 0)).isEqualTo(1);
    }

    @Test
    void aPictureWithManyCelsIsSavedWhole() {
        Player player = withCels(249);
        ask(player, 40, NEW_SAVE);
        Player later = start(BUILD);

        ask(later, 41, "press a");

        assertThat(later.frame())
                .isEqualTo(player.frame())
                .isNotEqualTo(start(BUILD).frame());
    }

    @Test
    void aPictureWithTooManyCelsIsRefusedWithNothingLost() {
        save(BUILD, 1, NEW_SAVE);
        Player player = withCels(249);
        ask(player, 43, "");

        ask(player, 40, REPLACE_NEWEST);

        assertThat(windows).last().asString().contains("could not be saved");
        assertThat(restored(BUILD, 0)).isEqualTo(1);
    }

    @Test
    void aSaveOpensInAnEditedGame() {
        save(BUILD, 1, NEW_SAVE);
        Project edited = TinyGame.withLogic(GAME, TinyGame.ONCE, "animate.obj(o40); set.string(s20, \"New\");")
                .without("views/001.toml")
                .without("views/001.png");

        assertThat(restored(TinyGame.build(edited), 0)).isEqualTo(1);
    }

    /** Players keep saves like this one, so it must never be made anew. */
    @Test
    void aSaveInTheFirstFormatOpens() throws IOException {
        byte[] save = Files.readAllBytes(TinyGame.RESOURCES.resolve("format-1.sav"));
        System.arraycopy(save, 0, memory.bytes, 0, save.length);
        Player player = start(BUILD);

        ask(player, 41, "press a; expect ego 50 100");

        assertThat(player.frame()).isEqualTo(withCels(3).frame());
    }

    private Player withCels(int count) {
        Player player = start(BUILD);
        player.remote().state().variables.set(101, count);
        ask(player, 42, "");
        return player;
    }

    private void save(Build build, int mark, String presses) {
        Player player = start(build);
        player.remote().state().variables.set(100, mark);
        ask(player, 40, presses);
    }

    /** The mark in the save that is offered in a row, after switching on. */
    private int restored(Build build, int row) {
        Player player = start(build);
        ask(player, 41, "press down;".repeat(row) + "press a");
        return TinyGame.variable(player, 100);
    }

    private Player start(Build build) {
        Player player = new Player(build, Audio.SILENT, memory);
        play(player, "idle 2");
        return player;
    }

    private void ask(Player player, int flag, String presses) {
        player.remote().state().flags.set(flag);
        CaseSteps steps = new CaseSteps("saves", player);
        Stream.of(("idle 2;" + presses + ";idle 2").split(";+ ?")).forEach(steps::take);
        windows.addAll(steps.windows);
    }

    /** Storage that can fail. */
    private static final class Memory implements SaveStorage {
        byte[] bytes = new byte[SIZE];
        int writesLeft = Integer.MAX_VALUE;
        int deadAddress = -1;
        int highestWritten;

        @Override
        public int read(int address) {
            return bytes[address] & 0xFF;
        }

        @Override
        public void write(int address, int value) {
            if (writesLeft > 0 && address != deadAddress) {
                writesLeft--;
                bytes[address] = (byte) value;
                highestWritten = Math.max(highestWritten, address);
            }
        }
    }
}
