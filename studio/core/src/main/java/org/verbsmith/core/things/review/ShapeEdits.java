package org.verbsmith.core.things.review;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.NewErrors;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.things.Behaviour;
import org.verbsmith.core.things.OtherWords;
import org.verbsmith.core.things.Shape;
import org.verbsmith.core.things.ShapeStatus;
import org.verbsmith.core.things.Standing;
import org.verbsmith.core.things.Thing;
import org.verbsmith.core.things.Things;
import org.verbsmith.core.things.ThingsFile;
import org.verbsmith.core.things.edit.ThingEdits;
import org.verbsmith.core.things.shapes.Outline;
import org.verbsmith.core.things.shapes.OutlineSums;
import org.verbsmith.core.things.shapes.RoomShapes;
import org.verbsmith.core.things.shapes.ShapeFinder;

/**
 * The edits of the review of shapes. Each returns the changed project, or throws an {@link InputException}. An edit that
 * settles a shape also proposes that noun afresh in the other rooms, now that its look is known.
 */
public final class ShapeEdits {
    /** What an outline does to the shape that a noun has. */
    public enum Mode {
        REPLACE,
        ADD,
        TAKE_AWAY;

        public Outline apply(Outline before, Outline outline) {
            return switch (this) {
                case REPLACE -> outline;
                case ADD -> OutlineSums.plus(before, outline);
                case TAKE_AWAY -> OutlineSums.minus(before, outline);
            };
        }
    }

    private final Project project;
    private final Things things;
    private final ShapeFinder finder;

    public ShapeEdits(Project project, ShapeFinder finder) {
        this.project = project;
        this.finder = finder;
        things = project.compile().things();
    }

    /** Gives a noun an outline in a room as a new game finds it. */
    public Project give(int room, String noun, Outline outline, Mode mode) {
        return give(finder.in(room), noun, outline, mode);
    }

    /** Gives a noun an outline that was picked at some moment of a room. A new noun becomes a thing. */
    public Project give(RoomShapes shapes, String noun, Outline outline, Mode mode) {
        int room = shapes.scenery().room();
        if (!things.names().contains(noun)) {
            return on(new ThingEdits(project).draw(room, noun, Shape.NONE)).give(shapes, noun, outline, mode);
        }
        // A sprite that is nowhere in this picture can't have been meant, unless the whole shape is replaced.
        Predicate<Thing> isChanged = entry -> entry.name().equals(noun)
                && entry.figure().isEmpty()
                && (mode == Mode.REPLACE
                        || !entry.isInPicture()
                        || OutlineSums.areaOf(entry.shape(), shapes.scenery()).isPresent());
        List<Thing> entries = things.room(room).things();
        Outline before = OutlineSums.of(entries.stream().filter(isChanged).toList(), shapes.scenery());
        List<Thing> placed =
                shapes.placer(noun).place(reopened(entries, isChanged), mode.apply(before, outline), Standing.PLAIN);
        return on(write(room, Set.of(noun), placed)).carry(Set.of(noun), Set.of(room));
    }

    /** Makes a noun's proposed shapes the author's. */
    public Project accept(int room, String noun) {
        if (ShapeStatus.confidence(things, room, noun).isEmpty()) {
            throw new InputException("\"" + noun + "\" has no proposal in room " + room + ".");
        }
        List<Thing> entries = things.room(room).things().stream()
                .map(entry ->
                        entry.name().equals(noun) && entry.isInPicture() ? entry.withStanding(Standing.PLAIN) : entry)
                .toList();
        // Placing the same outline again puts it in front of the proposals, and lets the spot follow.
        return on(write(room, Set.of(noun), entries)).give(room, noun, Outline.NONE, Mode.ADD);
    }

    /** Says that a room doesn't show a noun, which loses its shapes there and is reached from a list. */
    public Project notDrawn(int room, String noun) {
        if (!things.names().contains(noun)) {
            return on(new ThingEdits(project).draw(room, noun, Shape.NONE)).notDrawn(room, noun);
        }
        if (things.present(room, noun).stream().anyMatch(entry -> entry.figure().isPresent())) {
            throw new InputException("\"" + noun + "\" draws itself in room " + room + ". Remove its figure first.");
        }
        List<Thing> entries =
                reopened(things.room(room).things(), entry -> entry.name().equals(noun));
        return write(room, Set.of(noun), finder.in(room).placer(noun).place(entries, Outline.NONE, Standing.UNSEEN));
    }

    /** Makes a noun no thing in the whole game. If something needs the thing, it is only not drawn in this room. */
    public Project notAThing(int room, String noun) {
        return withoutThings(Set.of(noun)).orElseGet(() -> notDrawn(room, noun));
    }

    /** Takes a noun out of what is left to do in a room, and changes nothing else. */
    public static Project skip(Project project, int room, String noun) {
        ThingsFile file = project.compile().things().room(room);
        return project.withThings(
                OptionalInt.of(room),
                file.withSkipped(Stream.concat(file.skipped().stream(), Stream.of(noun))
                        .distinct()
                        .toList()));
    }

    public static Project unskip(Project project, int room, String noun) {
        ThingsFile file = project.compile().things().room(room);
        return project.withThings(OptionalInt.of(room), unskipped(file, Set.of(noun)));
    }

    /** Proposes afresh even the settled shapes of these rooms, unless a behaviour or a figure needs them. */
    public Project proposeAll(Collection<Integer> rooms) {
        Project result = project;
        for (int room : rooms) {
            ThingsFile file = things.room(room);
            List<Thing> entries = reopened(file.things(), entry -> entry.isInPicture() && !isNeeded(entry.name()));
            if (!entries.equals(file.things())) {
                result = result.withThings(OptionalInt.of(room), file.withThings(entries));
            }
        }
        return finder.propose(result, rooms);
    }

    /** Proposes some nouns afresh in the rooms that have yet to settle them. */
    Project carry(Set<String> nouns, Set<Integer> exceptRooms) {
        List<Integer> rooms = finder.nouns().rooms().stream()
                .filter(room -> !exceptRooms.contains(room))
                .filter(room -> nouns.stream()
                        .anyMatch(noun -> !things.present(room, noun).isEmpty()
                                && ShapeStatus.of(things, room, noun).isToDo()))
                .toList();
        return rooms.isEmpty() ? project : finder.propose(project, rooms, nouns::contains);
    }

    /** The project with these nouns in {@code not-things}; empty if one has the author's shape, or is needed. */
    Optional<Project> withoutThings(Set<String> nouns) {
        if (!nouns.stream().allMatch(this::mayGo)) {
            return Optional.empty();
        }
        List<String> words = nouns.stream()
                .flatMap(noun -> things.names().contains(noun) ? things.wordsOf(noun).stream() : Stream.of(noun))
                .toList();
        OtherWords others = things.game().otherWords().plus(new OtherWords(List.of(), List.of(), words));
        Project result = project.withThings(
                OptionalInt.empty(), without(things.game(), nouns).withOtherWords(others));
        for (Map.Entry<Integer, ThingsFile> room : things.rooms().entrySet()) {
            ThingsFile file = without(room.getValue(), nouns);
            if (!file.equals(room.getValue())) {
                result = result.withThings(OptionalInt.of(room.getKey()), file);
            }
        }
        return Optional.of(result).filter(changed -> !changed.compile().hasErrors());
    }

    boolean mayGo(String noun) {
        return !isNeeded(noun)
                && things.entries()
                        .noneMatch(entry -> entry.name().equals(noun)
                                && !entry.shape().equals(Shape.NONE)
                                && !entry.standing().isProposed());
    }

    /** Writes a room's entries, in which some nouns have been answered and so are no longer skipped. */
    Project write(int room, Set<String> answered, List<Thing> entries) {
        return NewErrors.refuse(
                project,
                project.withThings(
                        OptionalInt.of(room),
                        unskipped(things.room(room), answered).withThings(entries)));
    }

    /** Marks some entries as mere proposals, which a {@link ShapePlacer} replaces. */
    static List<Thing> reopened(List<Thing> entries, Predicate<Thing> isChosen) {
        return entries.stream()
                .map(entry -> isChosen.test(entry)
                        ? entry.withStanding(entry.isInPicture() ? Standing.proposed(0) : Standing.PLAIN)
                        : entry)
                .toList();
    }

    private boolean isNeeded(String noun) {
        return !things.behaviourOf(noun).equals(Behaviour.NONE)
                || things.entries()
                        .anyMatch(entry -> entry.name().equals(noun)
                                && (entry.figure().isPresent()
                                        || entry.doorway().isPresent()))
                || things.behaviours().values().stream()
                        .anyMatch(behaviour -> Stream.of(Behaviour.Link.values())
                                .map(behaviour::link)
                                .anyMatch(noun::equals));
    }

    private static ThingsFile without(ThingsFile file, Set<String> nouns) {
        return unskipped(file, nouns)
                .withThings(file.things().stream()
                        .filter(entry -> !nouns.contains(entry.name()))
                        .toList());
    }

    private static ThingsFile unskipped(ThingsFile file, Set<String> nouns) {
        return file.withSkipped(
                file.skipped().stream().filter(noun -> !nouns.contains(noun)).toList());
    }

    private ShapeEdits on(Project changed) {
        return new ShapeEdits(changed, finder);
    }
}
