package org.verbsmith.core.play.debug;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.verbsmith.core.project.Project;

/**
 * What one user had open in a project, which is no part of the project itself.
 *
 * @param selected the index of the tab that was in front
 * @param lineTexts the text of each breakpoint's line, by which it is found again if the file has changed
 */
public record Workspace(
        List<Tab> tabs,
        int selected,
        List<Breakpoint> breakpoints,
        Map<Breakpoint.Line, String> lineTexts,
        List<NamedState> snapshots) {
    /** A kind of editor, and what it has open. */
    public record Tab(String editor, String subject) {}

    public static Workspace of(
            Project project,
            List<Tab> tabs,
            int selected,
            Collection<Breakpoint> breakpoints,
            List<NamedState> snapshots) {
        Map<Breakpoint.Line, String> texts = new HashMap<>();
        for (Breakpoint breakpoint : breakpoints) {
            if (breakpoint instanceof Breakpoint.Line line) {
                texts.put(
                        line,
                        lines(project, line).stream()
                                .skip(Math.max(0, line.line() - 1))
                                .findFirst()
                                .orElse(""));
            }
        }
        return new Workspace(List.copyOf(tabs), selected, List.copyOf(breakpoints), texts, List.copyOf(snapshots));
    }

    /** The breakpoints as a project has their lines now. One whose line is gone is left out. */
    public List<Breakpoint> breakpointsIn(Project project) {
        return breakpoints.stream()
                .flatMap(breakpoint -> breakpoint instanceof Breakpoint.Line line
                        ? found(project, line).stream()
                        : Stream.of(breakpoint))
                .distinct()
                .toList();
    }

    private Optional<Breakpoint> found(Project project, Breakpoint.Line line) {
        List<String> lines = lines(project, line);
        return IntStream.rangeClosed(1, lines.size())
                .filter(number -> lines.get(number - 1).equals(lineTexts.get(line)))
                .boxed()
                .min(Comparator.comparingInt(number -> Math.abs(number - line.line())))
                .map(number -> new Breakpoint.Line(line.file(), number));
    }

    private static List<String> lines(Project project, Breakpoint.Line line) {
        return project.text(line.file()).orElse("").lines().map(String::strip).toList();
    }
}
