package org.verbsmith.core.play.playtest;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.verbsmith.core.play.Audio;
import org.verbsmith.core.play.Player;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.build.Build;

/**
 * The results of running all of a project's scripts.
 *
 * @param results by the script's path
 */
public record Playtests(Map<String, Script.Result> results, Coverage coverage) {
    public static final String FOLDER = "playtests/";
    private static final String SUFFIX = ".play";

    public static List<String> paths(Project project) {
        return project.paths().stream()
                .filter(path -> path.startsWith(FOLDER) && path.endsWith(SUFFIX))
                .toList();
    }

    /** Returns a script's path that the project does not have yet. */
    public static String newPath(Project project, String name) {
        String plain = name.strip()
                .replaceFirst("(?i)\\.play$", "")
                .replaceAll("[^\\p{L}\\p{N}]+", "-")
                .replaceAll("^-|-$", "");
        String stem = FOLDER + (plain.isEmpty() ? "recording" : plain.toLowerCase(Locale.ROOT));
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> stem + (number == 1 ? "" : "-" + number) + SUFFIX)
                .filter(path -> project.paths().stream().noneMatch(path::equalsIgnoreCase))
                .findFirst()
                .orElseThrow();
    }

    public static boolean isNamed(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(SUFFIX);
    }

    /**
     * Adds a script from outside the project, such as a reviewer's, under a free name.
     *
     * @throws InputException if the file is no script, or the project has the same one already
     */
    public static Project withImported(Project project, Path file) {
        String text = Script.textOf(file).replaceFirst("^\uFEFF", "").replace("\r\n", "\n");
        if (Script.parse(file.toString(), text).steps().isEmpty()) {
            throw new InputException(file + " has no steps.");
        }
        paths(project).stream()
                .filter(path -> project.text(path).equals(Optional.of(text)))
                .findFirst()
                .ifPresent(path -> {
                    throw new InputException("The project already has " + file.getFileName() + ", as " + path + ".");
                });
        return project.withText(newPath(project, file.getFileName().toString()), text);
    }

    /** Runs every script from power-on. One with a faulty line fails, and the others still run. */
    public static Playtests run(Build build) {
        build.requireNoErrors();
        Map<String, Script.Result> results = new TreeMap<>();
        Set<Coverage.Address> matched = new HashSet<>();
        for (String path : paths(build.project())) {
            Player player = new Player(build, Audio.SILENT);
            player.onMatch((logic, offset) -> matched.add(new Coverage.Address(logic, offset)));
            try {
                results.put(
                        path,
                        Script.parse(path, build.project().text(path).orElseThrow())
                                .run(player));
            } catch (InputException e) {
                results.put(
                        path, new Script.Result(0, List.of(Problem.error(path, 0, String.valueOf(e.getMessage())))));
            }
        }
        return new Playtests(results, Coverage.of(build, matched));
    }
}
