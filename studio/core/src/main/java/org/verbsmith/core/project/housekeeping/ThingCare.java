package org.verbsmith.core.project.housekeeping;

import java.util.ArrayList;
import java.util.List;
import java.util.ListIterator;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.things.Behaviour;
import org.verbsmith.core.things.Shape;
import org.verbsmith.core.things.Thing;
import org.verbsmith.core.things.Things;
import org.verbsmith.core.things.ThingsFile;

/** Keeps the things whole when a room or an item is copied or deleted. */
final class ThingCare {
    private ThingCare() {}

    /** Takes the words and behaviours out of a room's copy, since only one entry of a thing may state them. */
    static Project afterCopy(Project project, int copy) {
        ThingsFile file = project.compile().things().room(copy);
        return withEntries(
                project,
                OptionalInt.of(copy),
                file.things().stream()
                        .map(thing -> thing.withWords(List.of()).withBehaviour(Behaviour.NONE))
                        .toList());
    }

    /** Hands the words and behaviours that a deleted room stated to the entries that those things have elsewhere. */
    static Project afterRoom(Things before, Project project, int room) {
        Project result = project;
        for (String name : before.room(room).things().stream()
                .filter(thing -> !thing.words().isEmpty() || !thing.behaviour().equals(Behaviour.NONE))
                .map(Thing::name)
                .distinct()
                .toList()) {
            result = restate(before, result, name);
        }
        return result;
    }

    /** The project without any entry of a thing. */
    static Project without(Project project, String name) {
        return changeAll(
                project,
                entries -> entries.stream()
                        .filter(thing -> !thing.name().equals(name))
                        .toList());
    }

    /** The project in which the things that stood for an item are plain ones. */
    static Project withoutItem(Project project, int item) {
        Things things = project.compile().things();
        return changeAll(
                project,
                entries -> entries.stream()
                        .map(thing -> thing.shape().equals(new Shape.Item(item)) ? thing.withShape(Shape.NONE) : thing)
                        .map(thing -> thing.behaviour().kind() == Behaviour.Kind.ITEM
                                        && things.itemOf(thing.name()).equals(OptionalInt.of(item))
                                ? thing.withBehaviour(thing.behaviour().withKind(Behaviour.Kind.SCENERY))
                                : thing)
                        .toList());
    }

    static Optional<String> thingOf(Things things, int item) {
        return things.entries()
                .filter(thing -> thing.shape().equals(new Shape.Item(item)))
                .map(Thing::name)
                .findFirst();
    }

    private static Project restate(Things before, Project project, String name) {
        Things left = project.compile().things();
        for (OptionalInt room : files(left)) {
            List<Thing> entries = new ArrayList<>(file(left, room).things());
            for (ListIterator<Thing> each = entries.listIterator(); each.hasNext(); ) {
                Thing thing = each.next();
                if (thing.name().equals(name)) {
                    Thing worded = left.wordsOf(name).equals(before.wordsOf(name))
                            ? thing
                            : thing.withWords(before.wordsOf(name));
                    each.set(
                            left.behaviours().containsKey(name)
                                    ? worded
                                    : worded.withBehaviour(before.behaviourOf(name)));
                    return withEntries(project, room, entries);
                }
            }
        }
        return project;
    }

    private static Project changeAll(Project project, UnaryOperator<List<Thing>> change) {
        Things things = project.compile().things();
        Project result = project;
        for (OptionalInt room : files(things)) {
            ThingsFile file = file(things, room);
            ThingsFile changed = file.withThings(change.apply(file.things()));
            result = changed.equals(file) ? result : result.withThings(room, changed);
        }
        return result;
    }

    private static Project withEntries(Project project, OptionalInt room, List<Thing> entries) {
        ThingsFile file = file(project.compile().things(), room);
        return entries.equals(file.things()) ? project : project.withThings(room, file.withThings(entries));
    }

    private static List<OptionalInt> files(Things things) {
        return Stream.concat(
                        Stream.of(OptionalInt.empty()),
                        things.rooms().keySet().stream().map(OptionalInt::of))
                .toList();
    }

    private static ThingsFile file(Things things, OptionalInt room) {
        return room.isPresent() ? things.room(room.getAsInt()) : things.game();
    }
}
