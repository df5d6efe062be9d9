package org.verbsmith.core.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.verbsmith.core.damage.Damaging;
import org.verbsmith.core.damage.Mishap;
import org.verbsmith.engine.host.SaveStorage;

class DamagedSavesTest extends Damaging {
    @Property(seed = SEED)
    void aSaveIsReadWholeOrRefusedByName(@ForAll("damage") List<Mishap> damage) throws IOException {
        byte[] save = Files.readAllBytes(TinyGame.RESOURCES.resolve("format-1.sav"));
        Path whole = Files.write(temp.resolve("whole.sav"), Arrays.copyOf(save, SaveStorage.SIZE));
        Path file =
                Files.write(temp.resolve("game.sav"), Arrays.copyOf(Mishap.toBytes(save, damage), SaveStorage.SIZE));

        readsOrRefuses(
                file,
                () -> assertThat(SaveFile.read(file, SaveFixture.BUILD))
                        .isEqualTo(SaveFile.read(whole, SaveFixture.BUILD)));
    }
}
