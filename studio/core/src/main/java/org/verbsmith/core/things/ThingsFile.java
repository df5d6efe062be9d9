package org.verbsmith.core.things;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tomlj.Toml;
import org.tomlj.TomlParseResult;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.text.TomlEntries;
import org.verbsmith.core.text.TomlFile;
import org.verbsmith.core.text.TomlFile.Section;
import org.verbsmith.engine.picture.Planes;

/**
 * The things in one file of {@code rooms/}. The rest of such a file is not touched.
 *
 * @param things front to back: where shapes overlap, the first is the one pointed at
 * @param positions in the game's file, the words besides English ones that say where or how
 */
public record ThingsFile(List<Thing> things, List<String> positions) {
    public static final String GAME_PATH = "rooms/game.toml";
    public static final String KEY = "things";
    public static final ThingsFile EMPTY = new ThingsFile(List.of(), List.of());

    private static final String POSITIONS = "positions";
    private static final List<String> SHAPES = List.of("rectangle", "polygon", "object", "item");
    private static final int MOST_CORNERS = 2000;

    public ThingsFile {
        things = List.copyOf(things);
        positions = List.copyOf(positions);
    }

    public ThingsFile withThings(List<Thing> newThings) {
        return new ThingsFile(newThings, positions);
    }

    /**
     * A faulty entry is reported and left out.
     *
     * @param isWord tells which words the dictionary has
     */
    public static ThingsFile parse(String path, String text, Predicate<String> isWord, List<Problem> problems) {
        Section root = new TomlFile(path, text, problems).root();
        if (path.equals(GAME_PATH)) {
            root.allowOnly(KEY, POSITIONS);
        }
        List<Thing> things = new ArrayList<>();
        for (Section entry : root.sections(KEY)) {
            int before = problems.size();
            Thing thing = read(entry);
            if (problems.size() == before) {
                things.add(thing);
            }
            thing.words().stream()
                    .filter(isWord.negate())
                    .forEach(word -> entry.error("words", "The dictionary has no word " + TomlFile.quote(word) + "."));
        }
        return new ThingsFile(things, root.has(POSITIONS) ? root.strings(POSITIONS) : List.of());
    }

    /**
     * Changes a file's text to say this, keeping its comments and other keys.
     *
     * @throws InputException if the text has a fault, since an edit could lose what the faulty part holds
     */
    public String writeInto(String path, String text) {
        List<Problem> problems = new ArrayList<>();
        ThingsFile present = parse(path, text, word -> true, problems);
        if (!problems.isEmpty()) {
            throw new InputException(
                    problems.get(0).place() + ": " + problems.get(0).message());
        }
        TomlParseResult root = Toml.parse(text);
        TomlEntries.write(root, present.positionValues(), positionValues());
        if (!things.isEmpty()) {
            TomlEntries.update(root.getOrCreateArray(KEY), present.thingValues(), thingValues());
        } else if (root.contains(KEY)) {
            root.remove(KEY);
        }
        return root.toToml();
    }

    private Map<String, Optional<?>> positionValues() {
        return Map.of(POSITIONS, Optional.of(positions).filter(words -> !words.isEmpty()));
    }

    private List<Map<String, Optional<?>>> thingValues() {
        return things.stream().map(ThingsFile::values).toList();
    }

    private static Map<String, Optional<?>> values(Thing thing) {
        Optional<Shape.Area> area = thing.shape() instanceof Shape.Area it ? Optional.of(it) : Optional.empty();
        Map<String, Optional<?>> values = new LinkedHashMap<>();
        values.put("name", Optional.of(thing.name()).filter(name -> !name.isEmpty()));
        values.put("label", Optional.of(thing.label()).filter(label -> !label.isEmpty()));
        values.put("words", Optional.of(thing.words()).filter(words -> !words.isEmpty()));
        values.put(
                "rectangle",
                area.filter(Shape.Area::isRectangle).map(it -> List.of(it.left(), it.top(), it.right(), it.bottom())));
        values.put("polygon", area.filter(it -> !it.isRectangle()).map(it -> flat(it.corners())));
        values.put("object", thing.shape() instanceof Shape.OnObject it ? Optional.of(it.object()) : Optional.empty());
        values.put("item", thing.shape() instanceof Shape.Item it ? Optional.of(it.item()) : Optional.empty());
        values.put("spot", thing.spot().map(spot -> flat(List.of(spot))));
        values.put("when", Optional.of(thing.when()).filter(when -> !when.isEmpty()));
        return values;
    }

    private static List<Integer> flat(List<Point> points) {
        return points.stream().flatMap(point -> Stream.of(point.x(), point.y())).toList();
    }

    private static Thing read(Section entry) {
        entry.allowOnly("name", "label", "words", "rectangle", "polygon", "object", "item", "spot", "when");
        Optional<String> name = entry.gameText("name");
        if (name.filter(text -> !Things.isName(text)).isPresent()) {
            entry.error("name", "A thing's name must be in small letters, and can be neither blank nor \"anything\".");
        }
        return new Thing(
                name.orElse(""),
                entry.has("label") ? entry.gameText("label").orElse("") : "",
                entry.has("words") ? entry.strings("words") : List.of(),
                readShape(entry),
                entry.has("spot")
                        ? points(entry, "spot", 1, 1, "[x, y]").stream().findFirst()
                        : Optional.empty(),
                entry.has("when") ? entry.string("when").orElse("") : "");
    }

    private static Shape readShape(Section entry) {
        List<String> given = SHAPES.stream().filter(entry::has).toList();
        if (given.size() > 1) {
            entry.error(given.get(1), "An entry has one shape. For a second, add another entry of the same name.");
        }
        return switch (given.isEmpty() ? "" : given.get(0)) {
            case "rectangle" -> readRectangle(entry);
            case "polygon" ->
                new Shape.Area(points(
                        entry, "polygon", 3, MOST_CORNERS, "x and y for each of 3 to " + MOST_CORNERS + " corners"));
            case "object" -> new Shape.OnObject(entry.integer("object", 0, 255).orElse(0));
            case "item" -> new Shape.Item(entry.integer("item", 0, 255).orElse(0));
            default -> Shape.NONE;
        };
    }

    private static Shape readRectangle(Section entry) {
        List<Point> ends = points(entry, "rectangle", 2, 2, "[left, top, right, bottom]");
        return ends.isEmpty()
                ? Shape.NONE
                : Shape.Area.rectangle(
                        ends.get(0).x(),
                        ends.get(0).y(),
                        ends.get(1).x(),
                        ends.get(1).y());
    }

    private static List<Point> points(Section entry, String key, int fewest, int most, String form) {
        List<Long> numbers = entry.numbers(key);
        boolean inPicture = IntStream.range(0, numbers.size())
                .allMatch(index -> numbers.get(index) >= 0
                        && numbers.get(index) <= (index % 2 == 0 ? Planes.WIDTH : Planes.HEIGHT));
        if (!inPicture || numbers.size() % 2 != 0 || numbers.size() < 2 * fewest || numbers.size() > 2 * most) {
            entry.error(key, "Expected " + form + ", within the picture's 160 by 168.");
            return List.of();
        }
        return IntStream.range(0, numbers.size() / 2)
                .mapToObj(index -> new Point(
                        numbers.get(2 * index).intValue(),
                        numbers.get(2 * index + 1).intValue()))
                .toList();
    }
}
