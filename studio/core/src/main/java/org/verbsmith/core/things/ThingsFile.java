package org.verbsmith.core.things;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlWriteOptions;
import org.verbsmith.core.logic.When;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.text.TablePlaces;
import org.verbsmith.core.project.text.TomlDocuments;
import org.verbsmith.core.project.text.TomlEntries;
import org.verbsmith.core.project.text.TomlFile;
import org.verbsmith.core.project.text.TomlFile.Section;
import org.verbsmith.engine.pack.StockText;

/**
 * The things in one file of {@code rooms/}, and what goes with them. The rest of such a file is not touched.
 *
 * @param things front to back: where shapes overlap, the first is the one pointed at
 * @param description in a room's file, what answers "look" by itself
 * @param music in a room's file, the sound that repeats there
 * @param zones in a room's file
 * @param skipped in a room's file, the nouns that the author has passed over in the review of shapes
 * @param otherWords in the game's file
 * @param verbs in the game's file, those that differ from {@link Verb#english()}
 * @param texts in the game's file, those that differ from {@link StockTexts#english}
 */
public record ThingsFile(
        List<Thing> things,
        String description,
        Optional<Integer> music,
        List<Zone> zones,
        List<String> skipped,
        OtherWords otherWords,
        List<Verb> verbs,
        Map<StockText, String> texts) {
    public static final String GAME_PATH = "rooms/game.toml";
    public static final List<String> GAME_KEYS =
            List.of("positions", "topics", "not-things", "things", "verbs", "texts");

    /** The keys of a room's file that are read here. */
    public static final List<String> ROOM_KEYS = List.of("description", "music", "skipped", "things", "zones");

    public static final ThingsFile EMPTY =
            new ThingsFile(List.of(), "", Optional.empty(), List.of(), List.of(), OtherWords.NONE, List.of(), Map.of());

    static final String MUSIC = "music";

    private static final int MOST_ENTRIES = 1000;
    private static final List<String> ENTRY_KEYS =
            List.copyOf(values(Thing.named("")).keySet());

    public ThingsFile {
        things = List.copyOf(things);
        zones = List.copyOf(zones);
        skipped = List.copyOf(skipped);

        verbs = List.copyOf(verbs);
        texts = Map.copyOf(texts);
    }

    public ThingsFile withThings(List<Thing> newThings) {
        return new ThingsFile(newThings, description, music, zones, skipped, otherWords, verbs, texts);
    }

    public ThingsFile withDescription(String newDescription) {
        return new ThingsFile(things, newDescription, music, zones, skipped, otherWords, verbs, texts);
    }

    public ThingsFile withMusic(Optional<Integer> newMusic) {
        return new ThingsFile(things, description, newMusic, zones, skipped, otherWords, verbs, texts);
    }

    public ThingsFile withZones(List<Zone> newZones) {
        return new ThingsFile(things, description, music, newZones, skipped, otherWords, verbs, texts);
    }

    public ThingsFile withSkipped(List<String> newSkipped) {
        return new ThingsFile(things, description, music, zones, newSkipped, otherWords, verbs, texts);
    }

    public ThingsFile withOtherWords(OtherWords newOtherWords) {
        return new ThingsFile(things, description, music, zones, skipped, newOtherWords, verbs, texts);
    }

    public ThingsFile withVerbs(List<Verb> newVerbs) {
        return new ThingsFile(things, description, music, zones, skipped, otherWords, newVerbs, texts);
    }

    public ThingsFile withTexts(Map<StockText, String> newTexts) {
        return new ThingsFile(things, description, music, zones, skipped, otherWords, verbs, newTexts);
    }

    /**
     * Reads a file of things. A faulty entry is reported and left out.
     *
     * @param isWord tells which words the dictionary has
     */
    public static ThingsSource read(Section root, Predicate<String> isWord, List<Problem> problems) {
        List<Section> entries = root.sections("things", MOST_ENTRIES);
        SortedMap<Integer, Thing> things = sound(entries, ThingsFile::read, problems);
        for (Section entry : entries) {
            requireWords(entry, "words", entry.optionalStrings("words"), isWord);
            requireWords(entry, "qualifiers", entry.optionalStrings("qualifiers"), isWord);
            requireWords(
                    entry, "which", entry.has("which") ? List.of(entry.optionalString("which")) : List.of(), isWord);
        }
        requireWords(root, "topics", root.optionalStrings("topics"), isWord);
        requireWords(root, "not-things", root.optionalStrings("not-things"), isWord);
        SortedMap<Integer, Zone> zones = sound(root.sections("zones", MOST_ENTRIES), Zone::read, problems);
        ThingsFile file = new ThingsFile(
                List.copyOf(things.values()),
                root.optionalGameText("description"),
                Staging.resourceNumber(root, MUSIC),
                List.copyOf(zones.values()),
                root.optionalStrings("skipped"),
                new OtherWords(
                        root.optionalStrings("positions"),
                        root.optionalStrings("topics"),
                        root.optionalStrings("not-things")),
                List.copyOf(sound(root.sections("verbs", MOST_ENTRIES), Verb::read, problems)
                        .values()),
                readTexts(root.section("texts")));
        TablePlaces places = root.places();
        return new ThingsSource(
                file,
                places,
                things.keySet().stream()
                        .map(index -> places.table("things", index))
                        .toList(),
                zones.keySet().stream()
                        .map(index -> places.table("zones", index))
                        .toList());
    }

    /**
     * Updates a file's text to hold these things, keeping its comments and other keys.
     *
     * @throws InputException if the text has a fault, since an edit could lose what the faulty part holds
     */
    public String writeInto(String path, String text) {
        List<Problem> problems = new ArrayList<>();
        ThingsFile present = read(new TomlFile(path, text, problems).root(), word -> true, problems)
                .file();
        if (things.size() > MOST_ENTRIES) {
            throw new InputException(path + " would have more than 1,000 things, the limit for a file.");
        }
        TomlDocuments.refuseIfAny(problems);
        TomlParseResult root = TomlDocuments.forEditing(path, text);
        TomlEntries.write(root, present.values(), values());
        if (!texts.equals(present.texts)) {
            TomlEntries.write(root.getOrCreateTable("texts"), present.textValues(), textValues());
        }
        // The library would give each number of a long polygon a line of its own.
        return root.toToml(TomlWriteOptions.defaults().withMaxLineWidth(Integer.MAX_VALUE));
    }

    private static void requireWords(Section table, String key, List<String> words, Predicate<String> isWord) {
        words.stream()
                .filter(isWord.negate())
                .forEach(word -> table.error(key, "The dictionary has no word " + TomlFile.quote(word) + "."));
    }

    private Map<String, Optional<?>> values() {
        Map<String, Optional<?>> values = new LinkedHashMap<>();
        values.put("description", TomlEntries.unlessEmpty(description));
        values.put(MUSIC, music);
        values.put("skipped", TomlEntries.unlessEmpty(skipped));
        values.put("positions", TomlEntries.unlessEmpty(otherWords.positions()));
        values.put("topics", TomlEntries.unlessEmpty(otherWords.topics()));
        values.put("not-things", TomlEntries.unlessEmpty(otherWords.notThings()));
        values.put("things", TomlEntries.tables(things, ThingsFile::values));
        values.put("zones", TomlEntries.tables(zones, Zone::values));
        values.put("verbs", TomlEntries.tables(verbs, Verb::values));
        return values;
    }

    private Map<String, Optional<?>> textValues() {
        Map<String, Optional<?>> values = new LinkedHashMap<>();
        Stream.of(StockText.values())
                .forEach(stockText ->
                        values.put(TomlFile.spelling(stockText), Optional.ofNullable(texts.get(stockText))));
        return values;
    }

    private static Map<String, Optional<?>> values(Thing thing) {
        Map<String, Optional<?>> values = new LinkedHashMap<>();
        values.put("name", TomlEntries.unlessEmpty(thing.name()));
        values.put("label", TomlEntries.unlessEmpty(thing.label()));
        values.put("which", TomlEntries.unlessEmpty(thing.which()));
        values.put("words", TomlEntries.unlessEmpty(thing.words()));
        ShapeFormat.putInto(values, thing.shape());
        ShapeFormat.putInto(values, thing.standing());
        values.put("view", thing.figure().map(Figure::view));
        values.put("at", thing.figure().map(figure -> ShapeFormat.flat(List.of(figure.at()))));
        values.put("spot", thing.spot().map(spot -> ShapeFormat.flat(List.of(spot))));
        values.put("when", TomlEntries.unlessEmpty(thing.when().text()));
        Doorway.putInto(values, thing.doorway());
        values.putAll(BehaviourFormat.values(thing.behaviour()));
        return values;
    }

    /** By index, the entries that are read with no problem. */
    private static <T> SortedMap<Integer, T> sound(
            List<Section> entries, Function<Section, T> reader, List<Problem> problems) {
        SortedMap<Integer, T> sound = new TreeMap<>();
        for (int index = 0; index < entries.size(); index++) {
            int before = problems.size();
            T value = reader.apply(entries.get(index));
            if (problems.size() == before) {
                sound.put(index, value);
            }
        }
        return sound;
    }

    private static Thing read(Section entry) {
        entry.allowOnly(ENTRY_KEYS.toArray(String[]::new));
        Optional<String> name = entry.gameText("name");
        if (name.filter(text -> !Things.isName(text)).isPresent()) {
            entry.error("name", "A thing's name must be in small letters, and can be neither blank nor \"anything\".");
        }
        return new Thing(
                name.orElse(""),
                entry.optionalGameText("label"),
                entry.optionalString("which"),
                entry.optionalStrings("words"),
                ShapeFormat.read(entry),
                ShapeFormat.point(entry, "spot"),
                new When(entry.optionalString(Reaction.WHEN)),
                readFigure(entry),
                Doorway.read(entry),
                BehaviourFormat.read(entry),
                ShapeFormat.readStanding(entry));
    }

    private static Optional<Figure> readFigure(Section entry) {
        if (!entry.has("view") && !entry.has("at")) {
            return Optional.empty();
        }
        if (!entry.has("view") || !entry.has("at") || !entry.has("object")) {
            entry.error("view", "A thing that draws itself needs a view, a place to be at, and an object.");
            return Optional.empty();
        }
        return entry.integer("view", 0, 255)
                .flatMap(view -> ShapeFormat.point(entry, "at").map(at -> new Figure(view, at)));
    }

    private static Map<StockText, String> readTexts(Section table) {
        table.allowOnly(Stream.of(StockText.values()).map(TomlFile::spelling).toArray(String[]::new));
        return Stream.of(StockText.values())
                .filter(stockText -> table.has(TomlFile.spelling(stockText)))
                .collect(Collectors.toMap(
                        stockText -> stockText, stockText -> table.optionalGameText(TomlFile.spelling(stockText))));
    }
}
