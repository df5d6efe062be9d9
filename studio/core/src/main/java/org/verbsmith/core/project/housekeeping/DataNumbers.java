package org.verbsmith.core.project.housekeeping;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tomlj.MutableTomlTable;
import org.tomlj.TomlArray;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;
import org.verbsmith.core.conversation.Conversation;
import org.verbsmith.core.dictionary.WordsFile;
import org.verbsmith.core.logic.NumberFlow;
import org.verbsmith.core.logic.NumberSense;
import org.verbsmith.core.logic.Symbol.Kind;
import org.verbsmith.core.play.playtest.Playtests;
import org.verbsmith.core.problem.Place;
import org.verbsmith.core.project.ItemsFile;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.text.TomlDocuments;
import org.verbsmith.core.things.Things;
import org.verbsmith.core.things.ThingsFile;
import org.verbsmith.core.things.edit.ItemEdits;

/** Finds the numbers of rooms, resources and items that stand outside logic: in TOML files and in scripts. */
final class DataNumbers {
    private static final Map<String, Kind> ROOM_KEYS = Map.of("music", Kind.SOUND);
    private static final Map<String, Kind> THING_KEYS = Map.of(
            "view", Kind.VIEW, "portrait", Kind.VIEW, "picture", Kind.VIEW, "leads-to", Kind.LOGIC, "item", Kind.ITEM);
    private static final Map<String, Kind> LINE_KEYS = Map.of("portrait", Kind.VIEW);

    private static final Pattern VALUE = Pattern.compile("=\\s*([+\\w]+)");
    private static final Pattern DIGITS = Pattern.compile("(\\d+)");
    private static final Pattern ROOM_TABLE =
            Pattern.compile("(?m)^[ \\t\\[]*[\"']?room[\"']?[ \\t]*\\.[ \\t]*[\"']?(\\d{1,3})\\b");
    private static final Pattern ROOM_STEP =
            Pattern.compile("(?m)^\\h*(?:room|visit|expect\\h+room)\\h+(\\d{1,9})\\h*$");
    private static final Pattern ITEM_STEP = Pattern.compile("(?m)^\\h*expect\\h+has\\h+(\\d{1,9})\\h*$");

    private final Project project;
    private final List<NumberFlow.Written> found = new ArrayList<>();

    private DataNumbers(Project project) {
        this.project = project;
    }

    static List<NumberFlow.Written> in(Project project) {
        DataNumbers numbers = new DataNumbers(project);
        project.usedPaths().forEach(numbers::read);
        return numbers.found;
    }

    /** Where {@code items.toml} has an item's number, if it lists the item. */
    static Optional<Place> itemKey(Project project, int item) {
        String text = project.text(ItemsFile.PATH).orElse("");
        return key(ItemsFile.PATH, text, table(TomlDocuments.read(text), "items"), Integer.toString(item));
    }

    static Place place(String path, String text, int start, int end) {
        int line = (int) text.chars()
                        .limit(start)
                        .filter(character -> character == '\n')
                        .count()
                + 1;
        return new Place(path, line, start - text.lastIndexOf('\n', start - 1), start, end - start);
    }

    private void read(String path) {
        if (path.startsWith(Playtests.FOLDER)) {
            addMatches(path, ROOM_STEP, Kind.LOGIC);
            addMatches(path, ITEM_STEP, Kind.ITEM);
        } else if (path.equals(WordsFile.PATH)) {
            readWords();
        } else if (path.equals(ItemsFile.PATH)) {
            TomlTable items = table(TomlDocuments.read(text(path)), "items");
            items.keySet().stream()
                    .map(key -> table(items, key))
                    .filter(item -> item.get("room") instanceof Long room
                            && room != ItemEdits.NOWHERE
                            && room != ItemEdits.CARRIED)
                    .forEach(item -> addValues(path, item, Map.of("room", Kind.LOGIC)));
        } else if (path.equals(ThingsFile.GAME_PATH) || Things.roomOf(path).isPresent()) {
            TomlTable root = TomlDocuments.read(text(path));
            addValues(path, root, ROOM_KEYS);
            tables(root, "things").forEach(thing -> addValues(path, thing, THING_KEYS));
        } else if (Conversation.nameOf(path).isPresent()) {
            tables(TomlDocuments.read(text(path)), "lines").forEach(line -> addValues(path, line, LINE_KEYS));
        }
    }

    /** Finds the rooms that have word choices, whose number is in each header, or else is a key of {@code [room]}. */
    private void readWords() {
        String text = text(WordsFile.PATH);
        addMatches(WordsFile.PATH, ROOM_TABLE, Kind.LOGIC);
        TomlTable rooms = table(TomlDocuments.read(text), "room");
        rooms.keySet().stream()
                .filter(key -> key.matches("\\d{1,3}"))
                .forEach(key -> key(WordsFile.PATH, text, rooms, key)
                        .ifPresent(place -> add(place, Integer.parseInt(key), Kind.LOGIC)));
    }

    private void addMatches(String path, Pattern pattern, Kind kind) {
        String text = text(path);
        pattern.matcher(text)
                .results()
                .forEach(match ->
                        add(place(path, text, match.start(1), match.end(1)), Integer.parseInt(match.group(1)), kind));
    }

    private void addValues(String path, TomlTable table, Map<String, Kind> keys) {
        keys.forEach((key, kind) -> {
            if (table.get(List.of(key)) instanceof Long value) {
                after(path, text(path), table, key, VALUE).ifPresent(place -> add(place, value.intValue(), kind));
            }
        });
    }

    private void add(Place place, int value, Kind kind) {
        found.add(new NumberFlow.Written(place, value, Optional.empty(), () -> NumberSense.of(kind)));
    }

    private String text(String path) {
        return project.text(path).orElse("");
    }

    private static Optional<Place> key(String path, String text, TomlTable table, String key) {
        return after(path, text, table, key, DIGITS);
    }

    /** The pattern's first group, where it first matches from the start of a key on. */
    private static Optional<Place> after(String path, String text, TomlTable table, String key, Pattern pattern) {
        TomlPosition position = table.inputPositionOf(List.of(key));
        if (position == null) {
            return Optional.empty();
        }
        int lineStart = 0;
        for (int line = 1; line < position.line(); line++) {
            lineStart = text.indexOf('\n', lineStart) + 1;
        }
        Matcher match = pattern.matcher(text);
        return match.find(text.offsetByCodePoints(lineStart, position.column() - 1))
                ? Optional.of(place(path, text, match.start(1), match.end(1)))
                : Optional.empty();
    }

    private static TomlTable table(TomlTable outer, String key) {
        return outer.get(List.of(key)) instanceof TomlTable inner ? inner : MutableTomlTable.create();
    }

    private static Stream<TomlTable> tables(TomlTable outer, String key) {
        return outer.get(List.of(key)) instanceof TomlArray list
                ? list.toList().stream().filter(TomlTable.class::isInstance).map(TomlTable.class::cast)
                : Stream.empty();
    }
}
