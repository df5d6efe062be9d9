package org.verbsmith.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JavaOptionsTest {
    private static final String QUICK = "-XX:TieredStopAtLevel=1";
    private static final List<String> USUAL = given().wanted("import");

    @Test
    void aUsersOptionsComeLastAndLoseNoneOfOurs() {
        JavaOptions options = given("-Xmx4g", "-Duser.home=/home/agent-X");
        assertThat(options.suffice("import")).isFalse();
        assertThat(options.wanted("import"))
                .contains(QUICK)
                .containsAll(USUAL)
                .endsWith("-Xmx4g", "-Duser.home=/home/agent-X");
    }

    @Test
    void ourOptionsGiveWayWhereTheJvmWouldRefuseBoth() {
        assertThat(new JavaOptions(List.of("-Xmx128m", "-XX:+UseG1GC"), 128 << 20).wanted("import"))
                .contains(QUICK)
                .filteredOn(option -> option.startsWith("-Xm") || option.endsWith("GC"))
                .containsExactly("-Xmx128m", "-XX:+UseG1GC");
    }

    @ParameterizedTest
    @ValueSource(strings = {"explore", "convert"})
    void longCommandsGetTheOptimisingCompilerEvenInTheApplication(String command) {
        JavaOptions application = given(USUAL.toArray(String[]::new));
        assertThat(application.suffice("import")).isTrue();
        assertThat(application.suffice(command)).isFalse();
        assertThat(application.wanted(command))
                .isEqualTo(given().wanted(command))
                .doesNotContain(QUICK)
                .hasSize(USUAL.size() - 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-agentlib:jdwp=transport=dt_socket", "-javaagent:cover.jar", "-XX:StartFlightRecording"})
    void aJvmThatIsBeingWatchedIsUsedAsItIs(String tool) {
        assertThat(given(tool).suffice("explore")).isTrue();
    }

    private static JavaOptions given(String... options) {
        return new JavaOptions(List.of(options), 4L << 30);
    }
}
