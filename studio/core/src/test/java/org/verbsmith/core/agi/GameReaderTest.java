package org.verbsmith.core.agi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.engine.opcode.AgiVersion;

class GameReaderTest {
    @TempDir
    Path temp;

    private final SortedMap<String, byte[]> files = SmallGame.files();

    @Test
    void readsWhatWasWritten() {
        StoredGame stored = GameReader.read(SmallGame.write(temp));

        assertThat(stored.game()).isEqualTo(SmallGame.game());
        assertThat(stored.problems()).isEmpty();
    }

    @Test
    void findsAGameInAFolderOfAZipInAnyCaseAmongMacExtras() throws IOException {
        Map<String, byte[]> entries = new TreeMap<>();
        files.forEach((name, content) -> {
            entries.put("Mön jeu/" + name.toLowerCase(Locale.ROOT), content);
            entries.put("__MACOSX/Mön jeu/" + name, new byte[4]);
            entries.put("Mön jeu/._" + name, new byte[4]);
            entries.put("Mön jeu/backup/" + name, new byte[4]);
        });
        entries.put("Mön jeu/SRC/logic0.txt", "return();".getBytes(UTF_8));
        entries.put("Mön jeu/SRC/../../escape.txt", new byte[1]);

        StoredGame stored = GameReader.read(zip(entries));

        assertThat(stored.game()).isEqualTo(SmallGame.game());
        assertThat(stored.sources()).isEqualTo(Map.of("logic0.txt", "return();"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"LOGDIR", "PICDIR", "VIEWDIR", "SNDDIR", "VOL.0", "WORDS.TOK", "OBJECT"})
    void namesAMissingPart(String part) {
        files.remove(part);
        assertRefused(files, part + " is missing");
    }

    @ParameterizedTest
    @CsvSource({
        "resource.map, SCI",
        "DISK1.IMG, version 1",
        "dirs, Amiga",
        "KQ.SYS16, Apple IIgs",
        "notes.txt, no AGI game",
        "KQ4VOL.0, KQ4DIR is missing"
    })
    void namesWhatElseItIs(String file, String words) {
        assertRefused(Map.of(file, new byte[1]), words);
    }

    @Test
    void knowsAnAmigaReleaseByItsPaddedItems() {
        files.put(
                "OBJECT",
                SmallGame.hex("0c 00 10 00 0c 00 00 00 0c 00 00 00 0c 00 00 00 3f 00")
                        .toArray());
        assertRefused(files, "Amiga");
    }

    @Test
    void namesSeveralGames() {
        Map<String, byte[]> entries = new TreeMap<>();
        files.forEach((name, content) -> entries.putAll(Map.of("one/" + name, content, "two/" + name, content)));
        assertRefused(entries, "2 games (one/, two/)");
    }

    @Test
    void refusesZipsPastTheLimits() {
        files.put("VOL.0", new byte[5 << 20]);
        assertRefused(files, "larger than 4 MB");

        IntStream.range(0, Archive.ENTRY_LIMIT).forEach(number -> files.put("f" + number, new byte[0]));
        assertRefused(files, "more than 20000 files");
    }

    @Test
    void refusesAFileThatIsNoZip() throws IOException {
        Path letter = Files.writeString(temp.resolve("letter.zip"), "Dear keeper");
        assertThatThrownBy(() -> GameReader.read(letter))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("letter.zip is no AGI game");
        assertThatThrownBy(() -> GameReader.read(temp.resolve("gone")))
                .hasMessageContaining("gone: there is no such file");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2.272", "3.002.102"})
    void takesTheVersionFromTheOverlay(String version) throws IOException {
        files.put("AGIDATA.OVL", ("\0Adventure Game Interpreter\n   Version " + version + "\0").getBytes(UTF_8));
        assertThat(GameReader.read(zip(files)).game().version()).hasToString(version);
    }

    @Test
    void aMissingLaterVolumeCostsOnlyItsResources() throws IOException {
        files.put("PICDIR", SmallGame.hex("30 00 00").toArray());

        StoredGame stored = GameReader.read(zip(files));

        assertThat(stored.game().logics()).hasSize(2);
        assertThat(stored.problems()).extracting(Problem::file).containsExactly("VOL.3");
    }

    @Test
    void expandsVersion3Compression() {
        assertThat(Compression.expandLzw(SmallGame.hex("00 83 08 11 48 30 20").toArray(), 7))
                .asString(UTF_8)
                .isEqualTo("ABABABA");
        assertThat(Bytes.of(Compression.expandPicture(
                        SmallGame.hex("f0 6f 81 24 5f 07 ff").toArray())))
                .isEqualTo(SmallGame.hex("f0 06 f8 12 45 f0 07 ff"));
    }

    @Test
    void leavesRoomToFlipAMirroredCelInPlace() {
        View.Loop loop = new View.Loop(List.of(new View.Cel(2, 1, SmallGame.hex("01 10"))));
        byte[] encoded = ViewEncoder.encode(new View(List.of(loop, loop.mirrored()), ""), AgiVersion.DEFAULT_V2);

        assertThat(Bytes.of(encoded)).isEqualTo(SmallGame.hex("01 01 02 00 00 09 00 09 00 01 03 00 02 01 80 11 00 00"));
    }

    @Test
    void randomDamageGivesAGameOrOneSentence() throws IOException {
        Random random = new Random(7);
        int gamesWithProblems = 0;
        for (int trial = 0; trial < 500; trial++) {
            Map<String, byte[]> damaged = SmallGame.files();
            damaged.replaceAll((name, content) ->
                    random.nextInt(12) == 0 ? Arrays.copyOf(content, random.nextInt(content.length)) : content);
            damaged.values().stream()
                    .filter(content -> content.length > 0 && random.nextBoolean())
                    .forEach(content -> content[random.nextInt(content.length)] = (byte) random.nextInt());
            try {
                gamesWithProblems += GameReader.read(zip(damaged)).problems().isEmpty() ? 0 : 1;
            } catch (InputException refusal) {
                assertThat(refusal).hasMessageContaining("game.zip");
            }
        }
        assertThat(gamesWithProblems).isGreaterThan(100);
    }

    private void assertRefused(Map<String, byte[]> entries, String words) {
        assertThatThrownBy(() -> GameReader.read(zip(entries)))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("game.zip", words);
    }

    private Path zip(Map<String, byte[]> entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                out.putNextEntry(new ZipEntry(entry.getKey()));
                out.write(entry.getValue());
            }
        }
        return Files.write(temp.resolve("game.zip"), bytes.toByteArray());
    }
}
