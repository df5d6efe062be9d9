package org.verbsmith.core.pack;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.text.TomlFile;
import org.verbsmith.core.things.Thing;

/**
 * The file that a piece of the story was written in, for reporting its faults.
 *
 * @param logic the one whose names it may use
 * @param subject what it belongs to, as a message calls it
 */
record Origin(Project project, String path, int logic, String subject, String name, List<Problem> problems) {
    static Origin of(Project project, Thing entry, int room, List<Problem> problems) {
        boolean general = project.compile().things().game().things().contains(entry);
        String path = project.thingsPath(general ? OptionalInt.empty() : OptionalInt.of(room));
        return new Origin(project, path, room, TomlFile.quote(entry.name()), entry.name(), problems);
    }

    /** At the first line after its name that quotes a text. */
    void report(Problem.Severity severity, String text, String message) {
        List<String> lines = project.text(path).orElse("").lines().toList();
        int start = firstLine(lines, 0, line -> line.matches("\\s*name\\s*=.*") && line.contains(name))
                .orElse(0);
        int found = firstLine(
                        lines, start, line -> line.contains(TomlFile.quote(text)) || line.contains("'" + text + "'"))
                .orElse(start);
        problems.add(new Problem(severity, path, found + 1, 0, 0, message));
    }

    void error(String text, String message) {
        report(Problem.Severity.ERROR, text, message);
    }

    private static OptionalInt firstLine(List<String> lines, int from, Predicate<String> test) {
        return IntStream.range(from, lines.size())
                .filter(index -> test.test(lines.get(index)))
                .findFirst();
    }
}
