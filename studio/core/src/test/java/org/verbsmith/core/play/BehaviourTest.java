package org.verbsmith.core.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.Project;
import org.verbsmith.engine.opcode.Action;
import org.verbsmith.engine.opcode.Condition;

/**
 * Runs the cases in the {@code behaviour} folder on the {@link TinyGame}. A case is:
 *
 * <pre>
 * == its name, and perhaps @ the versions that it holds for
 * logic that runs on entering room 1
 * -- always
 * logic that runs in every cycle
 * -- logic 5
 * call(99); //! part of the fault that this line must report; no other may be
 * &gt; steps; see {@link CaseSteps}
 * </pre>
 */
class BehaviourTest {
    @TestFactory
    Stream<DynamicTest> everyCaseHolds() throws IOException {
        return cases().stream().flatMap(text -> {
            String[] heading = text.lines().findFirst().orElseThrow().split(" @ ", -1);
            return Stream.of((heading.length > 1 ? heading[1] : "2.917").split(" "))
                    .map(version -> dynamicTest(heading[0] + " in " + version, () -> run(text, version)));
        });
    }

    @Test
    void everyCommandHasACase() throws IOException {
        String source = String.join("", cases())
                + TinyGame.of("", "").text("logic/090.lgc").orElseThrow();

        assertThat(Stream.concat(Stream.of(Action.values()), Stream.of(Condition.values()))
                        .map(command -> command.name().toLowerCase(Locale.ROOT).replace('_', '.') + "("))
                .allMatch(source::contains);
    }

    private static List<String> cases() throws IOException {
        List<String> cases = new ArrayList<>();
        try (Stream<Path> files = Files.list(TinyGame.RESOURCES.resolve("behaviour"))) {
            for (Path file : files.sorted().toList()) {
                Stream.of(Files.readString(file).split("(?m)^== ")).skip(1).forEach(cases::add);
            }
        }
        return cases;
    }

    private static void run(String text, String version) {
        Map<Integer, List<String>> logics = new TreeMap<>();
        List<String> steps = new ArrayList<>();
        int logic = TinyGame.ONCE;
        for (String line : text.lines().skip(1).toList()) {
            if (line.startsWith("> ")) {
                steps.addAll(List.of(line.substring(2).split("; ")));
            } else {
                if (line.startsWith("-- ")) {
                    logic = line.equals("-- always") ? TinyGame.ALWAYS : Integer.parseInt(line.substring(9));
                }
                logics.computeIfAbsent(logic, number -> new ArrayList<>()).add(line.startsWith("-- ") ? "" : line);
            }
        }
        Project project = TinyGame.asVersion(TinyGame.of("", ""), version);
        for (Map.Entry<Integer, List<String>> entry : logics.entrySet()) {
            project = TinyGame.withLogic(project, entry.getKey(), String.join("\n", entry.getValue()));
        }
        Player player = new Player(TinyGame.build(project), Audio.SILENT);
        List<Problem> faults = new ArrayList<>();
        player.onProblem(faults::add);

        steps.forEach(new CaseSteps(text.lines().findFirst().orElseThrow(), player)::take);

        assertFaultsAreTheMarkedOnes(project, text, faults);
    }

    private static void assertFaultsAreTheMarkedOnes(Project project, String text, List<Problem> faults) {
        for (Problem fault : faults) {
            String line =
                    project.text(fault.file()).orElseThrow().lines().toList().get(fault.line() - 1);
            assertThat(line).as(fault.message()).contains("//! ");
            assertThat(fault.message()).contains(line.substring(line.indexOf("//! ") + 4));
        }
        assertThat(faults.stream()
                        .map(fault -> fault.file() + ":" + fault.line())
                        .distinct())
                .hasSize(
                        (int) text.lines().filter(line -> line.contains("//! ")).count());
    }
}
