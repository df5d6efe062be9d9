package org.verbsmith.core.things;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All of a project's things. A thing is known by its name throughout the game. */
public final class Things {
    /** In {@code click}, this stands for any one word. */
    public static final String ANYTHING = "anything";

    private static final Pattern ROOM_PATH = Pattern.compile("rooms/(\\d{1,9})\\.toml");

    private final ThingsFile game;
    private final SortedMap<Integer, ThingsFile> rooms;
    private final SortedMap<String, List<String>> words = new TreeMap<>();
    private final Map<String, String> gameLabels = new HashMap<>();

    public Things(ThingsFile game, SortedMap<Integer, ThingsFile> rooms) {
        this.game = game;
        this.rooms = Collections.unmodifiableSortedMap(new TreeMap<>(rooms));
        Stream.concat(Stream.of(game), rooms.values().stream())
                .flatMap(file -> file.things().stream())
                .forEach(thing -> words.merge(
                        thing.name(),
                        thing.words(),
                        (first, more) -> Stream.concat(first.stream(), more.stream())
                                .distinct()
                                .toList()));
        words.replaceAll((name, given) -> given.isEmpty() ? List.of(name) : given);
        game.things().stream()
                .filter(thing -> !thing.label().isEmpty())
                .forEach(thing -> gameLabels.putIfAbsent(thing.name(), thing.label()));
    }

    public static boolean isName(String text) {
        return !text.isBlank() && text.equals(text.strip().toLowerCase(Locale.ROOT)) && !text.equals(ANYTHING);
    }

    /** The room that a file of the project is about, if it is such a file. */
    public static OptionalInt roomOf(String path) {
        Matcher match = ROOM_PATH.matcher(path);
        return match.matches() ? OptionalInt.of(Integer.parseInt(match.group(1))) : OptionalInt.empty();
    }

    /** The file among these that is about a room, or else the name for a new one. */
    public static String pathOf(int room, Collection<String> paths) {
        return paths.stream()
                .filter(path -> roomOf(path).equals(OptionalInt.of(room)))
                .findFirst()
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

    /** In order. */
    public Set<String> names() {
        return Collections.unmodifiableSet(words.keySet());
    }

    /** The words of all its entries, the game's first; empty if there is no such thing. */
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
}
