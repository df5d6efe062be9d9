package org.verbsmith.core.things.edit;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.verbsmith.core.agi.Inventory;
import org.verbsmith.core.logic.Symbol;
import org.verbsmith.core.logic.edit.Definitions;
import org.verbsmith.core.project.CompiledProject;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.things.Effect;
import org.verbsmith.core.things.Shape;
import org.verbsmith.core.things.Thing;
import org.verbsmith.core.things.Things;

/**
 * What a condition or an effect can name.
 *
 * @param switches the things' numbers that say whether something is open, locked or on
 * @param counters the numbers that authors gave to things
 * @param inventory the names of all items
 * @param items the item's name for each thing that is one
 * @param sprites the things that can move
 */
public record ReactionNames(
        List<String> flags,
        List<String> variables,
        List<String> switches,
        List<String> counters,
        List<String> inventory,
        SortedMap<String, String> items,
        List<String> conversations,
        List<Integer> rooms,
        List<Integer> logics,
        List<String> things,
        List<String> sprites,
        List<Integer> views,
        List<Integer> sounds) {
    public static final ReactionNames NONE = new ReactionNames(
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            new TreeMap<>(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of());

    /** The names that a room's file can use; or, with no room, any other file. */
    public static ReactionNames of(Project project, OptionalInt room) {
        CompiledProject compiled = project.compile();
        Things things = compiled.things();
        Map<Symbol.Kind, List<String>> defined = Definitions.names(project, room);
        List<String> inventory = compiled.game().inventory().items().stream()
                .map(Inventory.Item::name)
                .toList();
        SortedMap<String, String> items = new TreeMap<>();
        for (Thing thing : things.game().things()) {
            if (thing.shape() instanceof Shape.Item item && item.item() < inventory.size()) {
                items.putIfAbsent(thing.name(), inventory.get(item.item()));
            }
        }
        Predicate<String> isCounter = name -> Things.isNumberName(name.substring(name.indexOf('.') + 1));
        Set<String> numbers = things.numbers().keySet();
        return new ReactionNames(
                defined.getOrDefault(Symbol.Kind.FLAG, List.of()),
                defined.getOrDefault(Symbol.Kind.VARIABLE, List.of()),
                numbers.stream().filter(isCounter.negate()).toList(),
                numbers.stream().filter(isCounter).toList(),
                inventory.stream().filter(name -> !name.equals("?")).distinct().toList(),
                items,
                List.copyOf(compiled.conversations().keySet()),
                List.copyOf(project.wordLists().rooms()),
                compiled.game().logics().keySet().stream()
                        .filter(logic -> logic > 0)
                        .toList(),
                here(things, room, things.names()),
                here(things, room, things.sprites()),
                List.copyOf(compiled.game().views().keySet()),
                List.copyOf(compiled.game().sounds().keySet()));
    }

    /** Sorts the room's own things first. */
    private static List<String> here(Things things, OptionalInt room, Set<String> names) {
        return names.stream()
                .sorted(Comparator.comparing(name -> room.isPresent()
                        && things.room(room.getAsInt()).things().stream()
                                .noneMatch(entry -> entry.name().equals(name))))
                .toList();
    }

    /** What an effect of this kind can be about. */
    public List<String> targets(Effect.Kind kind) {
        return switch (kind) {
            case ASSIGN ->
                Stream.of(counters, switches, variables).flatMap(List::stream).toList();
            case ADD, SUBTRACT ->
                Stream.concat(counters.stream(), variables.stream()).toList();
            case SET, RESET -> flags;
            case GIVE, TAKE, TRADE -> List.copyOf(items.keySet());
            case TALK -> conversations;
            case WALK, FACE, ANIMATE -> withEgo(sprites);
            case SHOW, HIDE -> withEgo(things);
            case SAY -> Stream.concat(Stream.of(""), things.stream()).toList();
            case SCORE, ROOM, CALL, WAIT, PLAY, START_SOUND, ROOM_AT -> List.of();
        };
    }

    /** The values that an effect of this kind can have. Empty where it is an amount, or has none. */
    public List<String> values(Effect.Kind kind) {
        return switch (kind) {
            case TRADE -> targets(kind);
            case ROOM, ROOM_AT -> texts(rooms);
            case CALL -> texts(logics);
            case FACE -> Effect.DIRECTIONS;
            case ANIMATE -> texts(views);
            case PLAY, START_SOUND -> texts(sounds);
            default -> List.of();
        };
    }

    private static List<String> withEgo(List<String> names) {
        return Stream.concat(Stream.of(Effect.EGO), names.stream()).distinct().toList();
    }

    private static List<String> texts(List<Integer> numbers) {
        return numbers.stream().map(String::valueOf).toList();
    }
}
