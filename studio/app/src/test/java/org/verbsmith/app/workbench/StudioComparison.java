package org.verbsmith.app.workbench;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.verbsmith.app.ui.Launcher;

/**
 * Times two builds in turn, each with its own {@link StudioBenchmark} and the JVM options that its jar chooses. Takes
 * the older build's {@code studio/app/target}, the newer one's, and a game.
 */
public final class StudioComparison {
    private static final int IMPORTS = 5;
    private static final int OPENINGS = 3;
    private static final long FIRST_SESSION_MILLIS = 8000;
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final Pattern FIGURE = Pattern.compile("(Open|A key in a message),.*95th percentile ([\\d.]+) ms.*");

    private final Path jar;
    private final Path folder = Files.createTempDirectory("verbsmith-comparison");
    private final String home = "-Dverbsmith.home=" + folder.resolve("home");
    private final Map<String, List<Double>> millis = new TreeMap<>();
    private int projects;

    private StudioComparison(String target) throws IOException {
        jar = Path.of(target, "verbsmith.jar").toRealPath();
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        List<StudioComparison> builds = List.of(new StudioComparison(arguments[0]), new StudioComparison(arguments[1]));
        for (int run = 0; run <= IMPORTS; run++) {
            for (StudioComparison build : builds) {
                build.timeImport(arguments[2], run == 0 ? "Import, the first ever" : "Import");
            }
        }
        List<List<String>> options = new ArrayList<>();
        for (StudioComparison build : builds) {
            options.add(build.windowOptions());
        }
        for (int run = 1; run <= OPENINGS; run++) {
            for (int index = 0; index < builds.size(); index++) {
                builds.get(index).timeWindow(options.get(index), run < OPENINGS ? "Open" : "A key in a message");
            }
        }
        builds.get(0).millis.forEach((what, before) -> {
            List<Double> after = builds.get(1).millis.get(what);
            System.out.printf(
                    "%s: %.0f ms, then %.0f ms: %.2f times as fast. Runs: %s, %s%n",
                    what, median(before), median(after), median(before) / median(after), before, after);
        });
    }

    private void timeImport(String game, String what) throws IOException, InterruptedException {
        String project = folder.resolve(projects++ + "/project").toString();
        long start = System.nanoTime();
        if (startJar("import", game, "-o", project).waitFor() != 0) {
            throw new IllegalStateException(jar + " could not import " + game);
        }
        note(what, Math.rint((System.nanoTime() - start) / 1e6));
    }

    /** Lets the studio have a first session, and reads the options of its second from the JVM that it starts. */
    private List<String> windowOptions() throws IOException, InterruptedException {
        String project = unopenedProject();
        Process first = startJar(project);
        Thread.sleep(FIRST_SESSION_MILLIS);
        end(first);
        Process second = startJar(project);
        List<String> command = List.of();
        while (!command.contains("-cp") && second.isAlive()) {
            Thread.sleep(100);
            command = second.children()
                    .flatMap(child -> child.info().arguments().stream())
                    .flatMap(Stream::of)
                    .toList();
        }
        end(second);
        return command.subList(0, command.indexOf("-cp"));
    }

    /** Runs the benchmark until it gives the last figure that is wanted. */
    private void timeWindow(List<String> options, String last) throws IOException, InterruptedException {
        String classPath = String.join(
                File.pathSeparator,
                jar.toString(),
                jar.resolveSibling("test-classes").toString(),
                System.getProperty("java.class.path"));
        List<String> command = new ArrayList<>(List.of(JAVA));
        command.addAll(options);
        command.addAll(List.of("-cp", classPath, StudioComparison.class.getName() + "$Window", unopenedProject()));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        try (BufferedReader output = process.inputReader()) {
            for (String what = ""; !what.equals(last); ) {
                Matcher figure = FIGURE.matcher(Objects.requireNonNull(output.readLine(), "The benchmark ended early"));
                if (figure.matches()) {
                    what = figure.group(1);
                    note(what, Double.parseDouble(figure.group(2)));
                }
            }
        } finally {
            end(process);
        }
    }

    private String unopenedProject() {
        return folder.resolve(--projects + "/project").toString();
    }

    private Process startJar(String... arguments) throws IOException {
        return new ProcessBuilder(Stream.concat(Stream.of(JAVA, home, "-jar", jar.toString()), Stream.of(arguments))
                        .toList())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    private void note(String what, double figure) {
        millis.computeIfAbsent(what, key -> new ArrayList<>()).add(figure);
    }

    private static void end(Process process) throws InterruptedException {
        process.destroy();
        process.waitFor();
    }

    private static double median(List<Double> figures) {
        return figures.stream().sorted().toList().get(figures.size() / 2);
    }

    /** Starts whichever {@link StudioBenchmark} comes first on the class path. */
    public static final class Window {
        private Window() {}

        public static void main(String[] arguments) {
            Launcher.launch(StudioBenchmark.class, arguments);
        }
    }
}
