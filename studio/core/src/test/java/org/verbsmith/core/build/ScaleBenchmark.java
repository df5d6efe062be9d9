package org.verbsmith.core.build;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.convert.Conversion;
import org.verbsmith.core.convert.Extent;
import org.verbsmith.core.dictionary.WordsFile;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.tuning.PickerCheck;

/**
 * Times a made-up project, and two that are ten times as large: one with ten times the rooms, and one with ten times as
 * much in each room. It takes the smaller one's numbers of word groups, words and tests.
 */
public final class ScaleBenchmark {
    private static final int ROOMS = 25;
    private static final int TIMES = 10;
    private static final int RUNS = 15;
    private static final int VERB_SHARE = 8;
    private static final int TESTS_A_NOUN = 5;
    private static final int REPLIES = 200;
    private static final Pattern TEST = Pattern.compile("said\\((\\S+), (\\S+?)\\)");

    private record Size(int groups, int words, int tests, int rooms) {
        Size larger(int largerRooms) {
            return new Size(groups * TIMES, words * TIMES, tests * TIMES, largerRooms);
        }
    }

    private ScaleBenchmark() {}

    public static void main(String[] arguments) {
        Size small = new Size(
                Integer.parseInt(arguments[0]), Integer.parseInt(arguments[1]), Integer.parseInt(arguments[2]), ROOMS);
        List<Map<String, Bytes>> projects = Stream.of(small, small.larger(ROOMS * TIMES), small.larger(ROOMS))
                .map(ScaleBenchmark::files)
                .toList();
        System.out.println("Mean milliseconds: as given, ten times the rooms, ten times in each room");
        time("Build", projects, files -> () -> Build.of(Project.of(files)).requireNoErrors());
        time("Edit a room", projects, files -> edit(files, 1));
        time("Edit logic 0", projects, files -> edit(files, 0));
        time("Add a logic", projects, files -> {
            Build build = Build.of(Project.of(files));
            Project edited = build.project().withText(logicPath(ROOMS * TIMES + 1), "return();\n");
            return () -> build.next(edited).requireNoErrors();
        });
        time("Add a word", projects, files -> {
            Build build = Build.of(Project.of(files));
            String words = build.project().text(WordsFile.PATH).orElseThrow();
            Project edited = build.project().withText(WordsFile.PATH, words + "2 = [\"zebra\"]\n");
            return () -> build.next(edited).requireNoErrors();
        });
        time("Check", projects, files -> {
            Project project = Build.of(Project.of(files)).project();
            return () -> new PickerCheck(project).problems();
        });
        time("Convert", projects, files -> {
            Project project = Build.of(Project.of(files)).project();
            return () -> Conversion.plan(project, Extent.GAME).apply();
        });
    }

    /** Adds a test of the first room's first verb and the second room's first noun. */
    private static Runnable edit(Map<String, Bytes> files, int logic) {
        Build build = Build.of(Project.of(files));
        Project project = build.project();
        String test = "if (said(%s, %s)) { set(f99); }\n"
                .formatted(firstTest(project, 1).group(1), firstTest(project, 2).group(2));
        Project edited = project.withText(
                logicPath(logic), test + project.text(logicPath(logic)).orElseThrow());
        return () -> build.next(edited).requireNoErrors();
    }

    /** The sizes take turns, so that a change in the machine's speed falls on them all. */
    private static void time(
            String what, List<Map<String, Bytes>> projects, Function<Map<String, Bytes>, Runnable> prepare) {
        List<List<Double>> rounds = Stream.generate(() -> IntStream.range(0, projects.size())
                        .mapToObj(size ->
                                meanMilliseconds(size == 0 ? TIMES : 1, () -> prepare.apply(projects.get(size))))
                        .toList())
                .limit(RUNS + 1)
                // The first round warms the compiler up.
                .skip(1)
                .toList();
        List<Double> means = IntStream.range(0, projects.size())
                .mapToObj(size -> rounds.stream().collect(Collectors.averagingDouble(round -> round.get(size))))
                .toList();
        System.out.printf("%-12s", what);
        means.forEach(mean -> System.out.printf("%8.0f (%4.1fx)", mean, mean / means.get(0)));
        System.out.println();
    }

    /**
     * One small run would mostly fall between two collections, so ten stand against a large one. Each is prepared anew,
     * since a project remembers what it has worked out.
     */
    private static double meanMilliseconds(int count, Supplier<Runnable> prepare) {
        List<Runnable> runs = Stream.generate(prepare).limit(count).toList();
        System.gc();
        long start = System.nanoTime();
        runs.forEach(Runnable::run);
        return (System.nanoTime() - start) / 1e6 / count;
    }

    private static MatchResult firstTest(Project project, int logic) {
        return TEST.matcher(project.text(logicPath(logic)).orElseThrow())
                .results()
                .findFirst()
                .orElseThrow();
    }

    private static Map<String, Bytes> files(Size size) {
        Map<String, String> texts = new HashMap<>();
        texts.put("verbsmith.toml", "format = 1\ntitle = \"Scale\"\nagi = \"2.936\"\nid = \"scale\"\n");
        texts.put("items.toml", "highest-screen-object = 15\n[items]\n");
        texts.put(WordsFile.PATH, dictionary(size));
        texts.put(logicPath(0), "if (v0 == 0) { new.room(1); }\ncall.v(v0);\nreturn();\n");
        Random random = new Random(1);
        for (int room = 1; room <= size.rooms(); room++) {
            texts.put(logicPath(room), room(size, room, random));
        }
        return texts.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, text -> Bytes.of(text.getValue().getBytes(StandardCharsets.UTF_8))));
    }

    private static String dictionary(Size size) {
        StringBuilder text = new StringBuilder("[groups]\n1 = [\"anyword\"]\n9999 = [\"rol\"]\n");
        for (int group = 0; group < size.groups(); group++) {
            String synonyms = IntStream.iterate(group, index -> index < size.words(), index -> index + size.groups())
                    .mapToObj(ScaleBenchmark::quotedWord)
                    .collect(Collectors.joining(", "));
            text.append(10_000 + group).append(" = [").append(synonyms).append("]\n");
        }
        return text.toString();
    }

    private static String room(Size size, int room, Random random) {
        int verbs = size.groups() / VERB_SHARE;
        StringBuilder text = new StringBuilder("if (f200) { new.room(%d); }\n".formatted(room % size.rooms() + 1));
        int tests = size.tests() / size.rooms();
        int[] nouns = random.ints(tests / TESTS_A_NOUN, verbs, size.groups()).toArray();
        for (int test = 0; test < tests; test++) {
            text.append("if (said(%s, %s)) { print(\"Reply %d.\"); }\n"
                    .formatted(
                            quotedWord(random.nextInt(verbs)),
                            quotedWord(nouns[random.nextInt(nouns.length)]),
                            test % REPLIES));
        }
        return text.append("return();\n").toString();
    }

    private static String quotedWord(int index) {
        StringBuilder word = new StringBuilder("\"w");
        Integer.toString(index, 26).chars().forEach(digit -> word.append((char) ('a' + Character.digit(digit, 26))));
        return word.append('"').toString();
    }

    private static String logicPath(int number) {
        return "logic/%03d.lgc".formatted(number);
    }
}
