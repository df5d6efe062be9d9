package org.verbsmith.gba.build;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.verbsmith.testkit.Needs;

class SourceHashTest {
    @Test
    void theCommittedImageWasBuiltFromTheseSources() throws IOException {
        Path recorded = Needs.root().resolve("runtime/gba/src/main/resources/org/verbsmith/gba/host.sha256");

        assertEquals(
                SourceHash.of(Needs.root()),
                Files.readString(recorded).strip(),
                "The engine or its host has changed. With the ARM tools, run: mvn -Phosts process-classes");
    }
}
