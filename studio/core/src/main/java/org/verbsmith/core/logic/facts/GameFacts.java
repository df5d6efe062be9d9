package org.verbsmith.core.logic.facts;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.art.picture.Drawing;
import org.verbsmith.core.geometry.Floor;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.engine.opcode.Action;
import org.verbsmith.engine.opcode.ArgumentType;
import org.verbsmith.engine.picture.Planes;

/** The facts of every logic of a game, and those that take several logics to find. */
public final class GameFacts {
    private final Game game;
    private final SortedMap<Integer, LogicFacts> logics = new TreeMap<>();
    private final Set<Integer> behaving;
    private final CallGraph calls;

    /**
     * Reads only the logics that differ from those of the earlier facts.
     *
     * @param behaving the rooms in which things answer commands with no test
     */
    public GameFacts(Game game, Set<Integer> behaving, Optional<GameFacts> earlier) {
        this.game = game;
        this.behaving = behaving;
        logics.putAll(game.logics().entrySet().parallelStream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey,
                        logic -> earlier.map(old -> old.logics.get(logic.getKey()))
                                .filter(old -> old.isOf(logic.getValue(), game.version()))
                                .orElseGet(() -> new LogicFacts(logic.getValue(), game.version())))));
        calls = earlier.filter(old -> old.hasCodeOf(game) && old.behaving.equals(behaving))
                .map(GameFacts::calls)
                .orElseGet(() -> new CallGraph(logics, behaving));
    }

    public static GameFacts of(Game game) {
        return new GameFacts(game, Set.of(), Optional.empty());
    }

    /** Whether the logics differ at most in their messages. */
    private boolean hasCodeOf(Game other) {
        return game.version().equals(other.version())
                && logics.keySet().equals(other.logics().keySet())
                && other.logics().entrySet().stream()
                        .allMatch(each -> logic(each.getKey())
                                .logic()
                                .code()
                                .equals(each.getValue().code()));
    }

    public Game game() {
        return game;
    }

    /** Each logic's facts, by number. */
    public SortedMap<Integer, LogicFacts> logics() {
        return Collections.unmodifiableSortedMap(logics);
    }

    /** The facts of one logic, which the game must have. */
    public LogicFacts logic(int number) {
        return Objects.requireNonNull(logics.get(number));
    }

    public CallGraph calls() {
        return calls;
    }

    /** The code that is particular to a room. */
    public List<Passage> codeOf(int room) {
        return calls.particularTo(room).stream()
                .map(logic -> logic(logic).whole())
                .toList();
    }

    /** The objects whose distance from ego a branch measures, or asks of a variable that holds only one's. */
    public List<Integer> objectsApproached(int room, Branch branch) {
        Map<Integer, Set<Integer>> measured = codeOf(room).stream()
                .flatMap(code -> code.distancesFromEgo().stream())
                .collect(Collectors.groupingBy(
                        Passage.Distance::variable, Collectors.mapping(Passage.Distance::object, Collectors.toSet())));
        return Stream.concat(
                        branch.body().distancesFromEgo().stream().map(Passage.Distance::object),
                        branch.nearbyTests()
                                .flatMap(test -> test.boundedVariable().stream())
                                .map(variable -> measured.getOrDefault(variable, Set.of()))
                                .filter(objects -> objects.size() == 1)
                                .flatMap(Set::stream))
                .toList();
    }

    public List<Appearance> appearancesIn(int room) {
        return calls.particularTo(room).stream()
                .flatMap(logic -> logic(logic).appearances().stream())
                .toList();
    }

    /** The first picture that a room's logic draws, or else a logic that it calls; or else the one of its number. */
    public Optional<Integer> pictureOf(int room) {
        Stream<Integer> drawn = Stream.concat(
                        Stream.ofNullable(logics.get(room)).map(LogicFacts::whole), codeOf(room).stream())
                .flatMap(code -> code.pictures().stream())
                .map(picture -> picture.in(room));
        return Stream.concat(drawn, Stream.of(room))
                .filter(number -> game.pictures().containsKey(number))
                .findFirst();
    }

    /** The drawing commands of a room's picture. */
    public Optional<Bytes> drawingOf(int room) {
        return pictureOf(room).map(number -> game.pictures().get(number));
    }

    /** The highest horizon that the room's code sets. */
    public int horizonOf(int room) {
        return codeOf(room).stream()
                .flatMap(code -> code.horizons().stream())
                .min(Integer::compare)
                .orElse(Floor.USUAL_HORIZON);
    }

    /** The planes of the room's picture, or blank ones. */
    public Planes planesOf(int room) {
        return Drawing.planes(drawingOf(room).orElse(Bytes.of(new byte[0])), game.version());
    }

    /**
     * Where an ego of the usual width may ever stand in a room, row after row: the floor that is joined to a place
     * where the room's code puts it, or else all the floor. Gates count as open, since logic may open them.
     */
    public List<Point> walkablePlaces(int room) {
        Floor floor = new Floor(planesOf(room), horizonOf(room), new Floor.Ego(Floor.Ego.USUAL_WIDTH, 1, true));
        Set<Point> joined = new HashSet<>();
        codeOf(room).stream().flatMap(code -> code.egoPlaces().stream()).forEach(start -> {
            if (!joined.contains(start)) {
                joined.addAll(floor.reachableFrom(start));
            }
        });
        return floor.places()
                .filter(place -> joined.isEmpty() || joined.contains(place))
                .toList();
    }

    /** The highest screen object or string that any logic names, or 0. */
    public int highest(ArgumentType type) {
        return logics.values().stream()
                .mapToInt(logic -> logic.highest(type))
                .max()
                .orElse(0);
    }

    public boolean uses(Action action) {
        return logics.values().stream().anyMatch(logic -> logic.whole().uses(action));
    }
}
