package org.verbsmith.core.agi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameWriterTest {
    @TempDir
    Path temp;

    @Test
    void replacesAnotherGameOnlyWhenForced() throws IOException {
        Files.writeString(temp.resolve("vol.3"), "old");
        Files.writeString(temp.resolve("readme.txt"), "mine");

        assertThatThrownBy(() -> SmallGame.write(temp)).hasMessageContaining("is not empty");
        GameWriter.write(SmallGame.game(), Map.of(), temp, true);

        assertThat(temp.resolve("vol.3")).doesNotExist();
        assertThat(temp.resolve("readme.txt")).hasContent("mine");
        assertThat(GameReader.read(temp).game()).isEqualTo(SmallGame.game());
    }

    @Test
    void spreadsALargeGameOverVolumes() {
        Map<ResourceId, Bytes> large = new TreeMap<>();
        IntStream.range(10, 50)
                .forEach(number ->
                        large.put(new ResourceId(ResourceKind.PICTURE, number), Bytes.of(new byte[60_000 + number])));

        GameWriter.write(SmallGame.game(), large, temp, false);

        assertThat(temp.resolve("VOL.2")).exists();
        assertThat(GameReader.read(temp).originals()).containsAllEntriesOf(large);
    }

    @Test
    void writesNothingIfAResourceIsTooLarge() {
        Map<ResourceId, Bytes> large = Map.of(new ResourceId(ResourceKind.VIEW, 9), Bytes.of(new byte[70_000]));

        assertThatThrownBy(() -> GameWriter.write(SmallGame.game(), large, temp, false))
                .hasMessageStartingWith("View 9 can't be written");
        assertThat(temp).isEmptyDirectory();
    }
}
