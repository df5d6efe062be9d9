package org.verbsmith.core.things;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.verbsmith.core.agi.Dictionary;
import org.verbsmith.core.logic.ClickNames;

/** All of a project's things. A thing is known by its name throughout the game. */
public final class Things {

    // The names of the numbers that behaviours keep.
    public static final String OPEN = "open";
    public static final String LOCKED = "locked";
    public static final String ON = "on";

    private static final Pattern ROOM_PATH = Pattern.compile("rooms/(\\d{1,9})(?:[-_ ][^/]*)?\\.toml");

    private final ThingsFile game;
    private final SortedMap<Integer, ThingsFile> rooms;
    private final SortedMap<String, List<String>> words = new TreeMap<>();
    private final Map<String, String> gameLabels = new HashMap<>();
    private final SortedMap<String, Behaviour> behaviours = new TreeMap<>();

    public Things(ThingsFile game, SortedMap<Integer, ThingsFile> rooms) {
        this.game = game;
        this.rooms = Collections.unmodifiableSortedMap(new TreeMap<>(rooms));
        entries()
                .forEach(thing -> words.merge(
                        thing.name(),
                        thing.words(),
                        (first, more) -> Stream.concat(first.stream(), more.stream())
                                .distinct()
                                .toList()));
        entries()
                .filter(thing -> !thing.behaviour().equals(Behaviour.NONE))
                .forEach(thing -> behaviours.putIfAbsent(thing.name(), thing.behaviour()));
        words.replaceAll((name, given) -> given.isEmpty() ? List.of(name) : given);
        game.things().stream()
                .filter(thing -> !thing.label().isEmpty())
                .forEach(thing -> gameLabels.putIfAbsent(thing.name(), thing.label()));
    }

    public static boolean isName(String text) {
        return !text.isBlank()
                && text.equals(text.strip().toLowerCase(Locale.ROOT))
                && !text.equals(ClickNames.ANYTHING);
    }

    /** Whether an author may give a number this name. */
    public static boolean isNumberName(String text) {
        return text.matches("[a-z][a-z0-9_]*") && !List.of(OPEN, LOCKED, ON).contains(text);
    }

    /** How logic spells one of a thing's numbers, such as {@code oil_can.drops}. */
    public static String numberName(String thing, String number) {
        return thing.replaceAll("[^a-z0-9]", "_").replaceFirst("^(?=\\d)", "_") + "." + number;
    }

    /** The room that a file of the project is about, if it is such a file. */
    public static OptionalInt roomOf(String path) {
        Matcher match = ROOM_PATH.matcher(path);
        return match.matches() ? OptionalInt.of(Integer.parseInt(match.group(1))) : OptionalInt.empty();
    }

    /** Whether a name follows the number in a room's path, as in {@code rooms/002-jetty.toml}. */
    public static boolean hasName(String roomPath) {
        return !roomPath.matches("rooms/\\d+\\.toml");
    }

    /**
     * The file among these that is about a room, or else the name for a new one. A file with a bare number is
     * preferred.
     */
    public static String pathOf(int room, Collection<String> paths) {
        return paths.stream()
                .filter(path -> roomOf(path).equals(OptionalInt.of(room)))
                .min(Comparator.comparing(Things::hasName))
                .orElseGet(() -> String.format(Locale.ROOT, "rooms/%03d.toml", room));
    }

    /** The things of the whole game. */
    public ThingsFile game() {
        return game;
    }

    public ThingsFile room(int room) {
        return rooms.getOrDefault(room, ThingsFile.EMPTY);
    }

    public SortedMap<Integer, ThingsFile> rooms() {
        return rooms;
    }

    /** The things' names, sorted. */
    public Set<String> names() {
        return Collections.unmodifiableSet(words.keySet());
    }

    /** The words of all a thing's entries, the game's first; empty if there is no such thing. */
    public List<String> wordsOf(String name) {
        return words.getOrDefault(name, List.of());
    }

    public String labelOf(Thing entry) {
        return entry.label().isEmpty() ? gameLabels.getOrDefault(entry.name(), entry.name()) : entry.label();
    }

    /** What a room has, front to back: its own entries, then the game's for the things that it doesn't mention. */
    public List<Thing> present(int room) {
        List<Thing> own = room(room).things();
        Set<String> mentioned = own.stream().map(Thing::name).collect(Collectors.toSet());
        return Stream.concat(own.stream(), game.things().stream().filter(thing -> !mentioned.contains(thing.name())))
                .toList();
    }

    /** The entries that a room has for one thing. */
    public List<Thing> present(int room, String name) {
        Predicate<Thing> isIts = entry -> entry.name().equals(name);
        List<Thing> own = room(room).things().stream().filter(isIts).toList();
        return own.isEmpty() ? game.things().stream().filter(isIts).toList() : own;
    }

    /** Every entry, the game's first. */
    public Stream<Thing> entries() {
        return Stream.concat(Stream.of(game), rooms.values().stream()).flatMap(file -> file.things().stream());
    }

    /** The behaviours of the things that have one, by name. */
    public SortedMap<String, Behaviour> behaviours() {
        return Collections.unmodifiableSortedMap(behaviours);
    }

    public Behaviour behaviourOf(String name) {
        return behaviours.getOrDefault(name, Behaviour.NONE);
    }

    /** The inventory item that a thing is. */
    public OptionalInt itemOf(String name) {
        return entries()
                .filter(thing -> thing.name().equals(name) && thing.shape() instanceof Shape.Item)
                .mapToInt(thing -> ((Shape.Item) thing.shape()).item())
                .findFirst();
    }

    /** Every number that logic can name, with the value that it starts at. */
    public SortedMap<String, Integer> numbers() {
        SortedMap<String, Integer> numbers = new TreeMap<>();
        behaviours.forEach((name, behaviour) -> {
            behaviour.numbers().forEach((number, value) -> numbers.put(numberName(name, number), value));
            if (behaviour.state() != Behaviour.State.FIXED) {
                numbers.put(numberName(name, OPEN), behaviour.state() == Behaviour.State.OPEN ? 1 : 0);
                numbers.put(numberName(name, LOCKED), behaviour.state() == Behaviour.State.LOCKED ? 1 : 0);
            }
            String worked = behaviour.link(Behaviour.Link.WORKS);
            if (!worked.isEmpty()) {
                numbers.put(numberName(name, ON), 0);
                if (behaviourOf(worked).state() == Behaviour.State.FIXED) {
                    numbers.put(numberName(worked, ON), 0);
                }
            }
        });
        return numbers;
    }

    /** What {@code click} may name. The game's own position words count besides those that the predicate knows. */
    public ClickNames clickNames(Dictionary dictionary, Predicate<String> isEnglishPosition) {
        Predicate<String> isPosition = isEnglishPosition.or(game.otherWords().positions()::contains);
        Map<String, String> firstWords = new HashMap<>();
        Map<String, Set<String>> synonyms = new HashMap<>();
        words.forEach((name, its) -> {
            firstWords.put(name, its.get(0));
            its.stream()
                    .filter(isPosition.negate())
                    .forEach(word -> synonyms.computeIfAbsent(word.toLowerCase(Locale.ROOT), key -> new TreeSet<>())
                            .add(name));
        });
        Set<Integer> positions = dictionary.words().stream()
                .filter(word -> isPosition.test(word.text()))
                .map(Dictionary.Word::group)
                .collect(Collectors.toSet());
        Set<String> listed = Stream.of(
                        game.otherWords().topics().stream(),
                        game.otherWords().notThings().stream(),
                        entries().map(Thing::which))
                .flatMap(Function.identity())
                .collect(Collectors.toSet());
        Set<Integer> others = dictionary.words().stream()
                .filter(word -> listed.contains(word.text()))
                .map(Dictionary.Word::group)
                .collect(Collectors.toSet());
        return new ClickNames(firstWords, synonyms, positions, others, numbers().keySet());
    }

    /** The inventory items that start in, on or with a thing. */
    public Set<Integer> heldItems() {
        return behaviours.keySet().stream()
                .filter(name -> behaviourOf(name).kind() == Behaviour.Kind.ITEM
                        && !behaviourOf(name).holder().isEmpty())
                .flatMap(name -> itemOf(name).stream().boxed())
                .collect(Collectors.toSet());
    }

    /** The first room with a thing that starts a conversation when it is talked to. */
    public OptionalInt roomOfConversation(String conversation) {
        return rooms.keySet().stream()
                .mapToInt(Integer::intValue)
                .filter(room -> room(room).things().stream()
                        .anyMatch(entry ->
                                behaviourOf(entry.name()).conversation().equals(conversation)))
                .findFirst();
    }

    /** The things that are a screen object somewhere, and so can move. */
    public SortedSet<String> sprites() {
        return entries()
                .filter(entry -> entry.shape() instanceof Shape.OnObject)
                .map(Thing::name)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** By item, the view that the inventory shows: its thing's picture, or else that of the thing's figure. */
    public Map<Integer, Integer> itemPictures() {
        Map<Integer, Integer> pictures = new HashMap<>();
        for (Thing entry : game.things()) {
            if (entry.shape() instanceof Shape.Item item) {
                pictureOf(entry.name()).ifPresent(view -> pictures.putIfAbsent(item.item(), view));
            }
        }
        return pictures;
    }

    private Optional<Integer> pictureOf(String name) {
        return behaviourOf(name)
                .staging()
                .picture()
                .or(() -> entries()
                        .filter(entry -> entry.name().equals(name))
                        .flatMap(entry -> entry.figure().stream())
                        .map(Figure::view)
                        .findFirst());
    }

    /** The highest screen object that a thing draws itself on, or 0. */
    public int highestFigure() {
        return entries()
                .filter(entry -> entry.figure().isPresent())
                .mapToInt(entry -> entry.shape() instanceof Shape.OnObject on ? on.object() : 0)
                .max()
                .orElse(0);
    }
}
