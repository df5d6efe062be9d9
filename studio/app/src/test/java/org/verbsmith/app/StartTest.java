package org.verbsmith.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class StartTest {
    @Test
    void leavesJavaAloneOnceSomeoneHasTunedOrIsDebuggingIt() {
        assertThat(Start.isTuned(List.of("-Xmx256m"))).isTrue();
        assertThat(Start.isTuned(List.of("-agentlib:jdwp=transport=dt_socket"))).isTrue();
        assertThat(Start.isTuned(List.of("-javaagent:coverage.jar"))).isTrue();
    }

    @Test
    void tunesAJavaThatOnlyHasProperties() {
        assertThat(Start.isTuned(List.of())).isFalse();
        assertThat(Start.isTuned(List.of("-Duser.home=/home/agent-X"))).isFalse();
    }
}
