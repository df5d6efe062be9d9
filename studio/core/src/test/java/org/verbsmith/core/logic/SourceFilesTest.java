package org.verbsmith.core.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.verbsmith.core.problem.Problem;

/**
 * Compiles each .lgc file among the test resources. Its comments hold what is expected: {@code code: BYTES},
 * {@code message N: TEXT}, and {@code error at "SOURCE": PART OF THE MESSAGE} on the line of the error.
 */
class SourceFilesTest {
    private static final Pattern CODE = Pattern.compile("(?://|\\[) code: (.*)");
    private static final Pattern MESSAGE = Pattern.compile("// message (\\d+): (.*)");
    private static final Pattern PROBLEM = Pattern.compile("// (error|warning) at \"(.*?)\": (.*)");

    @TestFactory
    Stream<DynamicTest> sourceGivesWhatItsCommentsSay() throws IOException, URISyntaxException {
        Path folder = Path.of(getClass().getResource("blocks").toURI()).getParent();
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(".lgc")).sorted().toList().stream()
                    .map(file -> DynamicTest.dynamicTest(
                            folder.relativize(file).toString(), () -> check(Files.readString(file))));
        }
    }

    private static void check(String source) {
        Compilation result = SmallGame.COMPILER.compile("test.lgc", source);
        checkProblems(source.lines().toList(), result.problems());
        String code =
                CODE.matcher(source).results().map(found -> found.group(1)).collect(Collectors.joining(" "));
        assertThat(result.logic().map(logic -> logic.code().toString()).orElse(""))
                .isEqualTo(code);
        result.logic().ifPresent(logic -> {
            MESSAGE.matcher(source)
                    .results()
                    .forEach(found -> assertThat(logic.messages())
                            .containsEntry(Integer.valueOf(found.group(1)), found.group(2)));
            assertThat(SmallGame.compile(SmallGame.DECOMPILER.decompile(1, logic)))
                    .isEqualTo(logic);
            assertThat(SmallGame.compile("\uFEFF" + source.replace("\n", "\r\n") + "\u001A"))
                    .isEqualTo(logic);
        });
    }

    @Test
    void aLetterAndItsSeparateAccentAreOneCharacter() {
        assertThat(SmallGame.compile("print(\"Cafe\u0301\"); return();").messages())
                .containsEntry(1, "Café");
    }

    private static void checkProblems(List<String> lines, List<Problem> problems) {
        assertThat(problems)
                .hasSize((int) lines.stream().filter(PROBLEM.asPredicate()).count());
        for (Problem problem : problems) {
            String line = lines.get(problem.line() - 1);
            Matcher expected = PROBLEM.matcher(line);
            assertThat(expected.find()).as("%s is expected", problem).isTrue();
            assertThat(problem.severity().name()).isEqualToIgnoringCase(expected.group(1));
            assertThat(line.substring(problem.column() - 1, problem.column() - 1 + problem.length()))
                    .isEqualTo(expected.group(2));
            assertThat(problem.message()).contains(expected.group(3));
        }
    }
}
