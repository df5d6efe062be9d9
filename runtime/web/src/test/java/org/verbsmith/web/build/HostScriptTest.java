package org.verbsmith.web.build;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.verbsmith.testkit.Needs;

class HostScriptTest {
    @Test
    void theCommittedScriptWasBuiltFromTheseSources() throws Exception {
        assertThat(Needs.root().resolve(HostScript.HASH))
                .as("The engine or its host has changed. Run: mvn -Phosts process-classes -pl runtime/web -am")
                .hasContent(HostScript.sourceHash(Needs.root()));
    }
}
