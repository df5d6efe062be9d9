package org.verbsmith.core.play.playtest;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;
import org.verbsmith.core.agi.AgiText;
import org.verbsmith.core.controls.Chord;
import org.verbsmith.core.controls.Keys;
import org.verbsmith.core.play.Player;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.text.TextFaults;
import org.verbsmith.engine.host.Display;
import org.verbsmith.engine.host.Input;
import org.verbsmith.engine.host.Key;
import org.verbsmith.engine.parser.Sentence;
import org.verbsmith.engine.picture.Planes;

/** A playtest: steps to take and things to expect, one on each line. */
public final class Script {
    /**
     * The result of a run.
     *
     * @param failures an error for each expectation that didn't hold
     */
    public record Result(int passed, List<Problem> failures) {}

    /** One line of a script, and what it does. */
    public record Step(int line, String text, Consumer<Playthrough> action) {
        /** The first word, such as "wait". */
        public String name() {
            return first(text);
        }

        public String argument() {
            return rest(text);
        }
    }

    /** The script format. A script may say {@code format 1} before its first step; one that doesn't has that format. */
    public static final int FORMAT = 1;

    /** What {@code mouse} calls each {@link Input#pointerButton()}. */
    public static final List<String> MOUSE_BUTTONS = List.of("", "left", "right", "middle", "finger");

    private static final Pattern CLICK_WORD = Pattern.compile("\"([^\"]*)\"|\\S+");
    private static final int MOST_REPEATS = 1_000_000;
    private static final int MEGABYTE_LIMIT = 8;

    private final String file;
    private final List<Step> steps = new ArrayList<>();
    private int line;

    private Script(String file) {
        this.file = file;
    }

    /** Reads a script. Throws an {@link InputException} if it can't be read, or at its first faulty line. */
    public static Script read(Path file) {
        return parse(file.toString(), textOf(file));
    }

    static String textOf(Path file) {
        try {
            if (Files.size(file) > MEGABYTE_LIMIT << 20) {
                throw new InputException(file + " is larger than " + MEGABYTE_LIMIT + " MB, the limit for a script.");
            }
            return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw InputException.cannot("read", file, e);
        }
    }

    /** Parses a script. Throws an {@link InputException} at its first faulty line. */
    public static Script parse(String file, String text) {
        Script script = new Script(file);
        TextFaults.ofWhole(file, text).ifPresent(whole -> {
            script.line = whole.line();
            throw script.fault(whole.message());
        });
        AgiText.composed(text)
                .replaceFirst("^\uFEFF", "")
                .lines()
                .map(String::strip)
                .forEach(line -> {
                    script.line++;
                    if (first(line).equals("format")) {
                        script.checkFormat(rest(line));
                    } else if (!line.isEmpty() && !line.startsWith("#")) {
                        script.steps.add(new Step(script.line, line, script.step(first(line), rest(line))));
                    }
                });
        return script;
    }

    public String file() {
        return file;
    }

    public List<Step> steps() {
        return List.copyOf(steps);
    }

    /** Runs the script from the player's current state. */
    public Result run(Player player) {
        return run(player, next -> {});
    }

    /** {@code beforeStep} is given the line of each step that is about to be taken. */
    public Result run(Player player, IntConsumer beforeStep) {
        Playthrough playthrough = new Playthrough(file, player);
        for (Step step : steps) {
            beforeStep.accept(step.line());
            step.action().accept(playthrough);
        }
        return playthrough.result();
    }

    private void checkFormat(String text) {
        if (!steps.isEmpty() || !text.matches("[1-9]\\d{0,8}")) {
            throw fault("Expected \"format " + FORMAT + "\", before the first step.");
        }
        if (Integer.parseInt(text) > FORMAT) {
            throw fault("This script has format " + text + ", and this Verbsmith reads up to " + FORMAT
                    + ": it needs a newer Verbsmith.");
        }
    }

    private Consumer<Playthrough> step(String name, String rest) {
        return switch (name) {
            case "wait" -> with(number(rest, MOST_REPEATS), Playthrough::waitCycles);
            case "key" -> with(key(rest), Playthrough::key);
            case "type" -> with(typed(rest), Playthrough::type);
            case "room" -> with(number(rest, 255), Playthrough::room);
            case "restart" -> with(nothing(rest), (playthrough, none) -> playthrough.restart());
            case "click" -> click(rest, line);
            case "choose" -> choose(typed(rest), line);
            case "select" -> select(typed(rest), line);
            case "point" -> point(rest);
            case "walk" ->
                with(
                        List.of(number(first(rest), Planes.WIDTH - 1), number(rest(rest), Planes.HEIGHT - 1)),
                        (playthrough, place) -> playthrough.walk(place.get(0), place.get(1)));
            case "answer" -> with(typed(rest), Playthrough::answer);
            case "press" -> press(first(rest), rest(rest));
            case "idle" -> with(number(rest, MOST_REPEATS), (playthrough, count) -> playthrough.hold(0, count));
            case "hold" -> with(rest.equals("nothing") ? 0 : chord(rest, name).bits(), Playthrough::keepDown);
            case "tap" -> with(key(rest), Playthrough::tap);
            case "mouse" -> with(mouse(rest), Playthrough::moveMouse);
            case "visit" -> with(number(rest, 255), Playthrough::visit);
            case "expect" -> expectation(first(rest), rest(rest), line);
            default ->
                throw fault(
                        "\"" + name
                                + "\" is no step; expected wait, key, type, room, restart, click, choose, point, select, walk, answer, press, idle, hold, tap, mouse, visit or expect.");
        };
    }

    private Consumer<Playthrough> expectation(String name, String rest, int at) {
        return switch (name) {
            case "room" -> with(number(rest, 255), (playthrough, room) -> playthrough.expectRoom(at, room));
            case "score" -> with(number(rest, 255), (playthrough, score) -> playthrough.expectScore(at, score));
            case "has" -> with(number(rest, 255), (playthrough, item) -> playthrough.expectItem(at, item));
            case "ego" ->
                with(
                        List.of(number(first(rest), 255), number(rest(rest), 255)),
                        (playthrough, place) -> playthrough.expectEgo(at, place.get(0), place.get(1)));
            case "text" -> with(showable(rest), (playthrough, text) -> playthrough.expectText(at, text));
            case "quit" -> with(nothing(rest), (playthrough, none) -> playthrough.expectQuit(at));
            default -> throw fault("Expected room, score, ego, has, text or quit after \"expect\".");
        };
    }

    private Consumer<Playthrough> press(String buttons, String count) {
        Chord chord = chord(buttons, "press");
        return with(count.isEmpty() ? 1 : number(count, MOST_REPEATS), (playthrough, held) -> {
            playthrough.hold(chord.bits(), held);
            playthrough.hold(0, 1);
        });
    }

    private Chord chord(String buttons, String step) {
        return Chord.parse(buttons)
                .orElseThrow(() -> fault("Expected a button such as a, start or l+r after \"" + step + "\"."));
    }

    private Input mouse(String text) {
        boolean away = first(text).equals("away");
        int x = away ? Input.NO_POINTER : number(first(text), Display.WIDTH - 1);
        int y = away ? Input.NO_POINTER : number(first(rest(text)), Display.HEIGHT - 1);
        String button = away ? rest(text) : rest(rest(text));
        if (!MOUSE_BUTTONS.contains(button)) {
            throw fault("Expected left, right, middle, finger or nothing more in place of \"" + button + "\".");
        }
        return new Input(0, Key.NONE, x, y, MOUSE_BUTTONS.indexOf(button));
    }

    private Consumer<Playthrough> point(String text) {
        int x = number(first(text), Planes.WIDTH - 1);
        int y = number(first(rest(text)), Planes.HEIGHT - 1);
        String button = rest(rest(text));
        if (!button.isEmpty() && !button.equals("right")) {
            throw fault("Expected right or nothing more in place of \"" + button + "\".");
        }
        return playthrough -> playthrough.point(x, y, button.isEmpty() ? 1 : 2);
    }

    private Consumer<Playthrough> select(String label, int at) {
        if (label.isEmpty()) {
            throw fault("Expected the label of an icon, a row or a button after \"select\".");
        }
        return playthrough -> playthrough.select(at, label);
    }

    private static Consumer<Playthrough> choose(String label, int at) {
        return playthrough -> playthrough.choose(at, label);
    }

    /** Parses a {@code click} step. A name with spaces goes in quotes. */
    private Consumer<Playthrough> click(String text, int at) {
        List<String> words = CLICK_WORD
                .matcher(text)
                .results()
                .map(found -> Objects.requireNonNullElse(found.group(1), found.group()))
                .toList();
        if (words.isEmpty() || words.size() > Sentence.MAXIMUM_WORDS) {
            throw fault("Expected a verb and up to " + (Sentence.MAXIMUM_WORDS - 1) + " things after \"click\".");
        }
        return playthrough -> playthrough.click(at, words);
    }

    private int key(String name) {
        return Keys.parse(name)
                .orElseThrow(() ->
                        fault("\"" + name + "\" is no key; expected a character, or a name such as enter or f5."));
    }

    private String typed(String text) {
        return AgiText.toEngine(showable(text));
    }

    private String showable(String text) {
        TextFaults.unshowable(text).ifPresent(character -> {
            throw fault(TextFaults.describe(character));
        });
        return text;
    }

    private int number(String text, int highest) {
        if (!text.matches("\\d{1,9}") || Integer.parseInt(text) > highest) {
            throw fault("Expected a number from 0 to " + highest + " in place of \"" + text + "\".");
        }
        return Integer.parseInt(text);
    }

    private String nothing(String text) {
        if (!text.isEmpty()) {
            throw fault("Expected nothing more in place of \"" + text + "\".");
        }
        return text;
    }

    private InputException fault(String message) {
        return new InputException(file + ":" + line + ": " + message);
    }

    private static <T> Consumer<Playthrough> with(T argument, BiConsumer<Playthrough, T> step) {
        return playthrough -> step.accept(playthrough, argument);
    }

    private static String first(String text) {
        return text.split("\\s+", 2)[0];
    }

    private static String rest(String text) {
        return text.substring(first(text).length()).strip();
    }
}
