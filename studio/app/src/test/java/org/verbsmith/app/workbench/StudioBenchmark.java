package org.verbsmith.app.workbench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import org.verbsmith.app.Start;
import org.verbsmith.app.session.Background;
import org.verbsmith.app.session.Navigator;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Launcher;
import org.verbsmith.app.ui.Preferences;
import org.verbsmith.core.play.Audio;
import org.verbsmith.core.play.Player;
import org.verbsmith.core.project.Recovery;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.engine.host.Input;

/** Times the real window on a game. docs/figures.md has the command, and says what each figure means. */
public final class StudioBenchmark extends Application {
    private static final int RUNS = 3;
    private static final int SECONDS_OF_PLAY = 10;
    private static final int STEPS_HEADLESS = 60 * 60 * 10;
    private static final long KEY_INTERVAL_MILLIS = 200;
    private static final String PRINT = "print(\"";
    private static final String MESSAGE = "The quick brown fox jumps over the lazy dog and opens the door of the lab. ";
    private static final String CODE = """

            if (isset(f12) && v30 > 10) {
            set.view(o6, 250);
            if (said("open", "door")) {
            print("It hums.");
            }
            increment(v31);
            }""";

    private Stage stage;
    private WorkbenchViewModel model;

    /** Takes a game's zip or folder. */
    public static final class Runner {
        private Runner() {}

        public static void main(String[] arguments) throws IOException, InterruptedException {
            Path folder = Files.createTempDirectory("verbsmith-benchmark");
            List<Double> imports = new ArrayList<>();
            for (int run = 0; run < RUNS; run++) {
                imports.add(timeImport(arguments[0], folder.resolve("project-" + run)));
            }
            report("Import, whole process", imports);
            Launcher.launch(StudioBenchmark.class, folder.resolve("project-0").toString());
            System.out.println("The imported projects are in " + folder);
        }

        private static double timeImport(String game, Path target) throws IOException, InterruptedException {
            String java = ProcessHandle.current().info().command().orElseThrow();
            long start = System.nanoTime();
            new ProcessBuilder(
                            java,
                            "-cp",
                            System.getProperty("java.class.path"),
                            Start.class.getName(),
                            "import",
                            game,
                            "-o",
                            target.toString())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start()
                    .waitFor();
            return millisSince(start);
        }
    }

    @Override
    public void start(Stage window) {
        stage = window;
        Path project = Path.of(getParameters().getRaw().get(0));
        model = new WorkbenchViewModel(
                Background.forJavaFx(), new DialogPrompts(stage), new Recovery(project.resolveSibling("unsaved")));
        new WorkbenchWindow(stage, model, new Preferences(project.resolveSibling("preferences")), Runnable::run).show();
        Thread driver = new Thread(() -> {
            try {
                measure(project);
            } catch (IOException | InterruptedException e) {
                throw new IllegalStateException(e);
            } finally {
                Platform.exit();
            }
        });
        driver.start();
    }

    private void measure(Path project) throws IOException, InterruptedException {
        Thread.sleep(1000);
        long start = System.nanoTime();
        Platform.runLater(() -> model.opener.open(project));
        await(() -> model.current
                .session()
                .getValue()
                .filter(session -> session.room().get() != 0)
                .isPresent());
        report("Open, until the preview plays", List.of(millisSince(start)));
        Session session = ask(() -> model.current.session().getValue().orElseThrow());
        Build build = ask(() -> session.playable().getValue());
        int room = build.words().rooms().stream()
                .max(Comparator.comparing(number -> build.compiled()
                        .logicFile(number)
                        .flatMap(build.project()::text)
                        .orElse("")
                        .length()))
                .orElseThrow();
        Platform.runLater(() -> navigator().play(room));
        Thread.sleep(5000);
        measureFrames();
        measureTyping(session, build.compiled().logicFile(room).orElseThrow());
        Files.readAllLines(Path.of("/proc/self/status")).stream()
                .filter(line -> line.matches("Vm(HWM|RSS).*"))
                .forEach(System.out::println);
        measureHeadless(build);
    }

    private void measureFrames() throws InterruptedException {
        List<Double> gaps = new CopyOnWriteArrayList<>();
        AnimationTimer timer = new AnimationTimer() {
            private long last = System.nanoTime();

            @Override
            public void handle(long now) {
                gaps.add(millisSince(last));
                last = System.nanoTime();
            }
        };
        Platform.runLater(timer::start);
        Thread.sleep(1000L * SECONDS_OF_PLAY);
        Platform.runLater(timer::stop);
        System.out.println("Frames a second: " + gaps.size() / (double) SECONDS_OF_PLAY);
        report("Between frames", gaps);
    }

    /** Types into a logic's first message and then some code above it, while the preview plays its room. */
    private void measureTyping(Session session, String path) throws InterruptedException {
        List<String> lines = ask(() ->
                session.project().getValue().text(path).orElseThrow().lines().toList());
        int line = IntStream.range(0, lines.size())
                .filter(index -> lines.get(index).contains(PRINT))
                .findFirst()
                .orElseThrow();
        Platform.runLater(() -> navigator().show(path, line + 1, lines.get(line).indexOf(PRINT) + PRINT.length() + 1));
        Thread.sleep(3000);
        List<Double> delays = new CopyOnWriteArrayList<>();
        List<Double> inMessage = type(MESSAGE, () -> timeUntilLive(session, delays::add));
        report("A key in a message, until the running game has it", delays);
        Platform.runLater(() -> navigator().show(path, line, Integer.MAX_VALUE));
        Thread.sleep(3000);
        List<Double> inCode = type(CODE, () -> {});
        System.out.println("Typed into " + path + ", of " + lines.size() + " lines");
        report("A key's longest hold on the JavaFX thread, in a message", inMessage);
        report("The same, in code", inCode);
    }

    /** For each key, the longest that the JavaFX thread kept others waiting, for any reason, until the next key. */
    private List<Double> type(String text, Runnable beforeEach) throws InterruptedException {
        List<Double> holds = new ArrayList<>();
        for (int index = 0; index < text.length(); index++) {
            char character = text.charAt(index);
            long start = System.nanoTime();
            Platform.runLater(() -> {
                beforeEach.run();
                press(character);
            });
            double longest = 0;
            while (millisSince(start) < KEY_INTERVAL_MILLIS) {
                long asked = System.nanoTime();
                longest = Math.max(longest, (ask(System::nanoTime) - asked) / 1e6);
                Thread.sleep(1);
            }
            holds.add(longest);
        }
        return holds;
    }

    /** The preview takes a new build before it carries out orders. */
    private static void timeUntilLive(Session session, Consumer<Double> took) {
        long start = System.nanoTime();
        Platform.runLater(() -> session.afterBuild(() -> session.game().order(run -> took.accept(millisSince(start)))));
    }

    private static void measureHeadless(Build build) {
        Player player = new Player(build, Audio.SILENT);
        Random random = new Random(1);
        long start = System.nanoTime();
        int buttons = 0;
        for (int step = 0; step < STEPS_HEADLESS; step++) {
            buttons = step % 20 == 0 ? 1 << random.nextInt(8) : buttons;
            player.step(Input.ofButtons(buttons));
        }
        System.out.printf("Headless play: %.0f times real time%n", STEPS_HEADLESS / 60.0 * 1000 / millisSince(start));
    }

    private void press(char character) {
        Node editor = stage.getScene().getFocusOwner();
        String text = String.valueOf(character);
        KeyCode code = character == '\n' ? KeyCode.ENTER : KeyCode.UNDEFINED;
        editor.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", text, code, false, false, false, false));
        editor.fireEvent(new KeyEvent(KeyEvent.KEY_TYPED, text, "", KeyCode.UNDEFINED, false, false, false, false));
    }

    private Navigator navigator() {
        return stage.getScene().getRoot().lookupAll("*").stream()
                .filter(ProjectView.class::isInstance)
                .map(ProjectView.class::cast)
                .findFirst()
                .orElseThrow();
    }

    private static void await(Supplier<Boolean> condition) throws InterruptedException {
        while (!ask(condition)) {
            Thread.sleep(5);
        }
    }

    private static <T> T ask(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, Platform::runLater).join();
    }

    private static double millisSince(long start) {
        return (System.nanoTime() - start) / 1e6;
    }

    private static void report(String what, List<Double> millis) {
        List<Double> sorted = millis.stream().sorted().toList();
        System.out.printf(
                "%s: median %.1f ms, 95th percentile %.1f ms, of %s%n",
                what, sorted.get(sorted.size() / 2), sorted.get((sorted.size() * 95 + 99) / 100 - 1), sorted.size());
    }
}
