package org.verbsmith.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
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

    @Test
    void exploringGetsTheOptimisingCompilerEvenInTheApplication() {
        JavaOptions application = given(USUAL.toArray(String[]::new));
        assertThat(application.suffice("import")).isTrue();
        assertThat(application.suffice("explore")).isFalse();
        assertThat(application.wanted("explore"))
                .isEqualTo(given().wanted("explore"))
                .doesNotContain(QUICK)
                .hasSize(USUAL.size() - 1);
    }

    @Test
    void theHeapGrowsWithFewFullCollections() throws IOException {
        List<String> command = new ArrayList<>(USUAL);
        command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-Xmx1g", "-cp", System.getProperty("java.class.path"), GrowingHeap.class.getName()));

        try (BufferedReader output = new ProcessBuilder(command).start().inputReader()) {
            assertThat(Integer.parseInt(output.readLine())).isLessThan(10);
        }
    }

    /** Keeps 300 MB of all that it allocates, and prints how many full collections that took. */
    public static final class GrowingHeap {
        private GrowingHeap() {}

        public static void main(String[] arguments) {
            byte[][] kept = new byte[30_000][];
            for (int index = 0; index < 8 * kept.length; index++) {
                kept[index / 8] = new byte[10_000];
            }
            ManagementFactory.getGarbageCollectorMXBeans().stream()
                    .filter(collector -> collector.getName().equals("PS MarkSweep"))
                    .forEach(collector -> System.out.println(collector.getCollectionCount()));
        }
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
