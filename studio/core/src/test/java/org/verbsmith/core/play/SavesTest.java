package org.verbsmith.core.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavesTest extends SaveFixture {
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

    @ParameterizedTest
    @ValueSource(ints = {0x00, 0xFF, 0xA5})
    void aBlankStorageHasNoSavesAndTakesOne(int filling) {
        Arrays.fill(memory.bytes, (byte) filling);
        assertThat(restored(BUILD, 0)).isEqualTo(NOTHING);

        save(BUILD, 1, NEW_SAVE);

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

    /** Players keep saves like this one, so it must never be made anew. */
    @Test
    void aSaveInTheFirstFormatOpens() throws IOException {
        byte[] save = Files.readAllBytes(TinyGame.RESOURCES.resolve("format-1.sav"));
        System.arraycopy(save, 0, memory.bytes, 0, save.length);
        Player player = start(BUILD);

        ask(player, 41, "press a; expect ego 50 100");

        assertThat(player.frame()).isEqualTo(withCels(3).frame());
    }

    @Test
    void aFullStorageStillReplacesSavesAndLosesNone() {
        int count = fill(BUILD);
        save(BUILD, 100, "press a; press a; press a");
        assertThat(count).isGreaterThanOrEqualTo(8);
        assertThat(IntStream.range(0, count).map(row -> restored(BUILD, row)))
                .containsExactlyElementsOf(IntStream.range(0, count)
                        .map(row -> row == 0 ? 100 : count - row)
                        .boxed()
                        .toList());
    }

    @Test
    void anotherGamesSaveIsErasedOnlyOnPurpose() {
        int count = fill(BUILD);
        byte[] full = memory.bytes.clone();
        save(OTHER_GAME, 100, "press a;".repeat(6));
        assertThat(windows).last().asString().contains("full of other games' saves");
        save(OTHER_GAME, 100, "press a; press down; press a; press b");
        assertThat(windows).last().asString().contains("Erase", "Tiny", "Room 1, score 0");
        assertThat(memory.bytes).isEqualTo(full);

        save(OTHER_GAME, 100, "press a; press down; press a; press a;" + NEW_SAVE);
        assertThat(restored(OTHER_GAME, 0)).isEqualTo(100);
        assertThat(restored(BUILD, 0)).isEqualTo(count - 1);
        assertThat(restored(BUILD, count - 2)).isEqualTo(1);
    }

    @Test
    void aSaveWithAnyByteChangedIsSaidToBeDamagedAndHarmsNoOther() {
        save(OTHER_GAME, 7, NEW_SAVE);
        memory.written.clear();
        save(BUILD, 1, NEW_SAVE);
        // The last page's mark and link are not read.
        int lastPage = memory.written.last() / PAGE * PAGE;
        memory.written.removeAll(List.of(lastPage, lastPage + 1));
        for (int address : List.copyOf(memory.written)) {
            memory.bytes[address] ^= 0x10;
            assertThat(restored(BUILD, 0)).isEqualTo(NOTHING);
            assertThat(windows).last().asString().contains("damaged");
            assertThat(restored(OTHER_GAME, 0)).isEqualTo(7);
            memory.bytes[address] ^= 0x10;
        }
        assertThat(restored(BUILD, 0)).isEqualTo(1);
    }

    @Test
    void noiseIsCalledDamageUntilTheFirstSave() {
        new Random(1).nextBytes(memory.bytes);
        assertThat(restored(BUILD, 0)).isEqualTo(NOTHING);
        assertThat(windows).last().asString().contains("damaged");
        save(BUILD, 1, NEW_SAVE);
        assertThat(restored(BUILD, 0)).isEqualTo(1);
        restored(OTHER_GAME, 0);
        assertThat(windows).last().isEqualTo("There is no saved game to restore.");
    }

    /** In a full memory the list has no "New save", and the last new one takes pages that an erased save has left. */
    @ParameterizedTest
    @CsvSource({"false, false", "false, true", "true, false", "true, true"})
    void aPowerCutAtAnyWriteLeavesTheOldSaveOrTheNew(boolean full, boolean replaces) {
        save(OTHER_GAME, 200, NEW_SAVE);
        int newest = full ? fill(BUILD) : 2;
        if (!full) {
            save(BUILD, 1, NEW_SAVE);
            save(BUILD, 2, NEW_SAVE);
        } else if (!replaces) {
            save(BUILD, 0, "press up; press a; press down; press a; press a; press b");
            newest--;
        }
        byte[] before = memory.bytes.clone();
        List<Integer> pagesInUse = IntStream.range(0, before.length / PAGE)
                .filter(page -> before[page * PAGE] != 0)
                .boxed()
                .toList();
        Set<List<Integer>> outcomes = new HashSet<>();
        boolean cut = true;
        for (int writes = 0; cut; writes++) {
            memory.bytes = before.clone();
            memory.writesLeft = writes;
            save(BUILD, 100, !replaces ? NEW_SAVE : full ? "press a; press a; press a" : REPLACE_NEWEST);
            cut = memory.writesLeft == 0;
            memory.writesLeft = Integer.MAX_VALUE;
            outcomes.add(List.of(restored(BUILD, 0), restored(BUILD, 1), restored(OTHER_GAME, 0)));
            for (int page : pagesInUse) {
                assertThat(Arrays.mismatch(
                                before,
                                page * PAGE + 1,
                                (page + 1) * PAGE,
                                memory.bytes,
                                page * PAGE + 1,
                                (page + 1) * PAGE))
                        .isNegative();
            }
            restored(THIRD_GAME, 0);
            assertThat(windows).last().asString().doesNotContain("damaged");
        }
        assertThat(outcomes)
                .containsExactlyInAnyOrder(
                        List.of(newest, newest - 1, 200), List.of(100, replaces ? newest - 1 : newest, 200));
    }

    @Test
    void aDeadByteIsSteppedAround() {
        memory.deadAddress = 100;
        memory.bytes[memory.deadAddress] = 99;
        save(BUILD, 1, NEW_SAVE);
        assertThat(restored(BUILD, 0)).isEqualTo(1);
    }

    @Test
    void aStorageThatKeepsNothingSaysSo() {
        save(BUILD, 1, NEW_SAVE);
        memory.writesLeft = 0;
        save(BUILD, 2, REPLACE_NEWEST);
        assertThat(windows).last().asString().contains("doesn't keep");
        assertThat(restored(BUILD, 0)).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"450, 8", "2000, 1"})
    void aGameWithManyNumbersIsSavedWhole(int numbers, int savesThatFit) {
        Player player = start(BUILD);
        // Any two ints of the pack will do for a number's key and starting value.
        int art = BUILD.pack().length() - BUILD.pack().rest().length();
        int[] addresses = IntStream.iterate(art, at -> at < BUILD.pack().length() - 8, at -> at + 1)
                .boxed()
                .collect(Collectors.toMap(BUILD.pack()::intAt, at -> at, Math::min))
                .values()
                .stream()
                .mapToInt(Integer::intValue)
                .sorted()
                .limit(numbers)
                .toArray();
        assertThat(addresses).hasSize(numbers);
        IntStream.of(addresses).forEach(at -> player.remote().state().numbers.set(at, 1000 + at % 1000));
        IntStream.range(0, savesThatFit).forEach(save -> ask(player, 40, NEW_SAVE));
        assertThat(windows).containsOnly("Game saved.");
        Player later = start(BUILD);
        ask(later, 41, "press a");
        assertThat(IntStream.of(addresses))
                .allMatch(at -> later.remote().state().numbers.get(at) == 1000 + at % 1000);
    }
}
