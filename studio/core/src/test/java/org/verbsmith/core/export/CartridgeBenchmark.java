package org.verbsmith.core.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.verbsmith.core.convert.Conversion;
import org.verbsmith.core.convert.Extent;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.testkit.Emulator;
import org.verbsmith.testkit.RealGames;

/**
 * Counts a ROM's processor cycles in libmgba, room by room. It takes games, as paths or by their ids among the real games.
 * {@code --rooms} prints each room, {@code --room=N} times just one, {@code --convert} plays by pointer, {@code --profile} says where the cycles go, and {@code --margins} plays at random
 * instead, for the collector's pauses and the memory that stays free.
 */
public final class CartridgeBenchmark {
    private static final String ONE_ROOM = "--room=";
    private static final int RANDOM_STEPS = 20_000;
    private static final int SLOW_CYCLE_MILLISECONDS = 50;

    private final List<String> options;
    private final Path folder = Files.createTempDirectory("verbsmith-benchmark");
    private final List<RoomTimer.Times> rooms = new ArrayList<>();
    private final List<List<String>> peer = new ArrayList<>();
    private final List<Integer> starts = new ArrayList<>();
    private final Profile changes = new Profile();
    private final Profile cycles = new Profile();
    private final Profile pickers = new Profile();

    private CartridgeBenchmark(List<String> options) throws IOException {
        this.options = options;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        System.setProperty("verbsmith.root", Path.of("").toAbsolutePath().toString());
        CartridgeBenchmark benchmark = new CartridgeBenchmark(List.of(arguments));
        List<String> games = Stream.of(arguments)
                .filter(argument -> !argument.startsWith("--"))
                .toList();
        for (String game : games.isEmpty() ? RealGames.ids() : games) {
            Project project = Project.open(Files.exists(Path.of(game)) ? Path.of(game) : RealGames.zip(game));
            if (benchmark.options.contains("--convert")) {
                project = Conversion.plan(project, Extent.GAME).apply();
            }
            if (benchmark.options.contains("--margins")) {
                benchmark.playAtRandom(game, project);
            } else {
                benchmark.timeRooms(game, project);
            }
        }
        if (!benchmark.rooms.isEmpty()) {
            benchmark.report();
        }
        Files.deleteIfExists(benchmark.folder.resolve("game.gba"));
        Files.delete(benchmark.folder);
    }

    private void playAtRandom(String game, Project project) {
        try (Emulator emulator = Emulator.start(Lockstep.export(Build.of(project), folder))) {
            var unused = emulator.takeProfile();
            IntStream.of(RandomButtons.of(game.hashCode(), RANDOM_STEPS)).forEach(emulator::step);
            Emulator.Margins margins = emulator.margins();
            System.out.printf(
                    "%-12s longest collection %5.1f ms, least free heap %6d, unused stack %5d%n",
                    game, milliseconds(margins.longestCollection()), margins.leastFreeHeap(), margins.unusedStack());
            cycles.add(emulator.takeProfile());
        }
        if (options.contains("--profile")) {
            cycles.print("random play");
        }
    }

    private void timeRooms(String game, Project project) throws IOException {
        Build build = Build.of(project);
        Path rom = Lockstep.export(build, folder);
        List<List<String>> peerRooms = peerRows(game);
        peer.addAll(peerRooms);
        Set<Integer> numbers = new TreeSet<>(build.words().rooms());
        peerRooms.forEach(row -> numbers.add(Integer.parseInt(row.get(1))));
        options.stream()
                .filter(option -> option.startsWith(ONE_ROOM))
                .forEach(option -> numbers.retainAll(Set.of(Integer.parseInt(option.substring(ONE_ROOM.length())))));
        List<RoomTimer.Times> times = numbers.parallelStream()
                .map(room -> {
                    try (RoomTimer timer = new RoomTimer(build, rom, options.contains("--profile"))) {
                        return timer.time(room, changes, cycles, pickers);
                    }
                })
                .toList();
        rooms.addAll(times);
        try (RoomTimer timer = new RoomTimer(build, rom, false)) {
            starts.add(timer.powerOnToPicture());
        }
        if (options.contains("--rooms")) {
            times.forEach(room -> System.out.printf(
                    "%s\t%d\t%.1f\t%.1f\t%d%n",
                    game, room.room(), milliseconds(room.change()), milliseconds(room.cycle()), room.pointerMisses()));
        }
        System.out.printf("%s: first picture %.0f ms", game, milliseconds(starts.get(starts.size() - 1)));
        times.stream()
                .filter(room -> room.picker() > 0)
                .findFirst()
                .ifPresent(room -> printSpeeds(project, room.room()));
        System.out.println();
    }

    /** The setting is made at the top of logic 0, in the first room that takes commands. */
    private void printSpeeds(Project project, int room) {
        String main = project.compile().logicFile(0).orElseThrow();
        for (int setting = 1; setting <= 2; setting++) {
            Build build = Build.of(project.withText(
                    main, "v10 = " + setting + ";\n" + project.text(main).orElseThrow()));
            try (RoomTimer timer = new RoomTimer(build, Lockstep.export(build, folder), false)) {
                System.out.printf("; at speed %d, %.2f ms a cycle", setting, milliseconds(timer.period(room)));
            }
        }
    }

    private static List<List<String>> peerRows(String game) throws IOException {
        return Files.exists(Path.of(game))
                ? List.of()
                : Files.readAllLines(RealGames.expected("gbagi-rooms.tsv")).stream()
                        .map(row -> List.of(row.split("\t", -1)))
                        .filter(row -> row.get(0).equals(game))
                        .toList();
    }

    private void report() {
        summarise("Room change", rooms.stream().mapToInt(RoomTimer.Times::change));
        summarise("  to the next frame", rooms.stream().mapToInt(room -> RoomTimer.inWholeFrames(room.change())));
        summarise("  GBAGI", peerColumn(2));
        summarise("Cycle", rooms.stream().mapToInt(RoomTimer.Times::cycle));
        summarise("  GBAGI", peerColumn(3));
        summarise("First picture", starts.stream().mapToInt(Integer::intValue));
        summarise("Picker opens", rooms.stream().mapToInt(RoomTimer.Times::picker));
        summarise("Its cursor moves", rooms.stream().mapToInt(RoomTimer.Times::cursor));
        summarise("Its page turns", rooms.stream().mapToInt(RoomTimer.Times::page));
        summarise("Pointer, worst step", rooms.stream().mapToInt(RoomTimer.Times::pointer));
        if (options.contains("--convert")) {
            System.out.printf(
                    "The pointer misses a frame in %d rooms%n",
                    rooms.stream().filter(room -> room.pointerMisses() > 0).count());
        }
        if (options.contains("--profile")) {
            changes.print("room changes");
            cycles.print("cycles");
            pickers.print("the picker and the pointer");
        }
    }

    private IntStream peerColumn(int column) {
        return peer.stream()
                .map(row -> row.get(column))
                .filter(cell -> cell.matches("\\d+"))
                .mapToInt(Integer::parseInt);
    }

    private static void summarise(String what, IntStream counts) {
        double[] times = counts.filter(count -> count > 0)
                .sorted()
                .mapToDouble(CartridgeBenchmark::milliseconds)
                .toArray();
        if (times.length > 0) {
            System.out.printf(
                    "%-19s %4d measured, median %6.1f ms, 90%% %6.1f, worst %7.1f, %d over a frame, %d over %d ms%n",
                    what,
                    times.length,
                    times[times.length / 2],
                    times[times.length * 9 / 10],
                    times[times.length - 1],
                    DoubleStream.of(times)
                            .filter(time -> time > milliseconds(Emulator.CYCLES_A_FRAME))
                            .count(),
                    DoubleStream.of(times)
                            .filter(time -> time > SLOW_CYCLE_MILLISECONDS)
                            .count(),
                    SLOW_CYCLE_MILLISECONDS);
        }
    }

    private static double milliseconds(int count) {
        return count / Emulator.CYCLES_A_MILLISECOND;
    }
}
