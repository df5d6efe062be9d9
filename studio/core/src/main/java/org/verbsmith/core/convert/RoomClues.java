package org.verbsmith.core.convert;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.verbsmith.core.logic.Instruction;
import org.verbsmith.core.things.Shape;
import org.verbsmith.core.things.Thing;
import org.verbsmith.engine.opcode.Action;
import org.verbsmith.engine.opcode.Condition;
import org.verbsmith.engine.picture.Planes;

/** Proposes shapes and spots for one room's things, from what their tests' branches ask and do. */
final class RoomClues {
    /** A branch that is about a thing. */
    record Mention(String thing, String verb, Branch branch, boolean takesIt) {}

    /** The values of ego's {@code position} that pass a test, right and bottom included. */
    private record Box(int left, int top, int right, int bottom) {
        int size() {
            return (right - left + 1) * (bottom - top + 1);
        }
    }

    private record Claim(String thing, int object) {}

    private static final Set<Action> ENTRANCES = EnumSet.of(Action.DRAW, Action.ANIMATE_OBJ);
    private static final Set<Action> ANIMATIONS = EnumSet.of(
            Action.ERASE,
            Action.END_OF_LOOP,
            Action.REVERSE_LOOP,
            Action.START_CYCLING,
            Action.SET_CEL,
            Action.SET_LOOP,
            Action.SET_VIEW);

    /** What these set moving is seldom the thing that they name. */
    private static final Set<String> REMOTE_VERBS =
            Set.of("push", "press", "pull", "use", "throw", "drop", "ring", "knock", "sit", "play", "put", "insert");

    private static final int TAKING_WEIGHT = 10;
    private static final int DISTANCE_WEIGHT = 3;

    // A larger box is a part of the room, and says little about where a thing is.
    private static final int WIDEST_BOX = 60;
    private static final int DEEPEST_BOX = 50;

    /** How far above ego's feet a thing within reach is. */
    private static final int REACH = 36;

    private final Floor floor;
    private final List<Mention> mentions;
    private final Map<String, List<Mention>> mentionsOf;
    private final Map<String, Shape> shapes = new HashMap<>();

    RoomClues(Study study, int room, List<Mention> mentions) {
        this.mentions = mentions;
        mentionsOf = mentions.stream().collect(Collectors.groupingBy(Mention::thing));
        List<Instruction.Do> steps = study.whereabouts().logicsOf(room).stream()
                .flatMap(logic -> Branch.steps(study.code(logic)))
                .toList();
        floor = new Floor(study.compiled().game(), room, steps);
        assignObjects(steps);
        assignAreas();
    }

    Thing propose(Thing thing) {
        return thing.withShape(shapes.getOrDefault(thing.name(), Shape.NONE))
                .withSpot(boxOf(thing.name())
                        .flatMap(box -> floor.spotIn(box.left(), box.top(), box.right(), box.bottom())));
    }

    /** A body, its coat and its boots all ask for one box. The most mentioned gets it, as it would cover the others. */
    private void assignAreas() {
        Map<String, Long> counts = mentions.stream()
                .collect(Collectors.groupingBy(Mention::thing, LinkedHashMap::new, Collectors.counting()));
        // An item yields to the closet that hides it.
        Set<String> items =
                mentions.stream().filter(Mention::takesIt).map(Mention::thing).collect(Collectors.toSet());
        List<BitSet> given = new ArrayList<>();
        counts.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .sorted(Comparator.comparing(items::contains))
                .filter(thing -> !shapes.containsKey(thing))
                .forEachOrdered(thing -> boxOf(thing)
                        .filter(box ->
                                box.right() - box.left() <= WIDEST_BOX && box.bottom() - box.top() <= DEEPEST_BOX)
                        .map(RoomClues::within)
                        .filter(area -> given.stream().noneMatch(other -> mostlyOverlap(area.pixels(), other)))
                        .ifPresent(area -> {
                            shapes.put(thing, area);
                            given.add(area.pixels());
                        }));
    }

    private static boolean mostlyOverlap(BitSet one, BitSet other) {
        BitSet shared = (BitSet) one.clone();
        shared.and(other);
        return 2 * shared.cardinality() > Math.max(one.cardinality(), other.cardinality());
    }

    /** The strongest claims first, so that a thing has one object and an object one thing. */
    private void assignObjects(List<Instruction.Do> steps) {
        Set<Integer> drawn = steps.stream()
                .filter(step -> step.action() == Action.DRAW)
                .map(step -> step.arguments().get(0))
                .filter(object -> object != 0)
                .collect(Collectors.toSet());
        Map<Integer, Set<Integer>> measured = steps.stream()
                .filter(step -> step.action() == Action.DISTANCE)
                .map(Instruction.Do::arguments)
                .filter(arguments -> arguments.subList(0, 2).contains(0))
                .collect(Collectors.groupingBy(
                        arguments -> arguments.get(2),
                        Collectors.mapping(
                                arguments -> Math.max(arguments.get(0), arguments.get(1)), Collectors.toSet())));
        Map<Claim, Integer> claims = new LinkedHashMap<>();
        for (Mention mention : mentions) {
            animated(mention)
                    .ifPresent(object -> claims.merge(
                            new Claim(mention.thing(), object), mention.takesIt() ? TAKING_WEIGHT : 1, Integer::sum));
            approached(mention.branch(), measured)
                    .ifPresent(
                            object -> claims.merge(new Claim(mention.thing(), object), DISTANCE_WEIGHT, Integer::sum));
        }
        claims.entrySet().stream()
                .sorted(Map.Entry.<Claim, Integer>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .filter(claim -> drawn.contains(claim.object()))
                .forEachOrdered(claim -> {
                    if (!shapes.containsValue(new Shape.OnObject(claim.object()))) {
                        shapes.putIfAbsent(claim.thing(), new Shape.OnObject(claim.object()));
                    }
                });
    }

    /** The one object on the screen that the branch changes. One that it brings on is part of a scene. */
    private static Optional<Integer> animated(Mention mention) {
        Branch branch = mention.branch();
        Set<Integer> entering = branch.subjects(ENTRANCES).collect(Collectors.toSet());
        List<Integer> changed = branch.subjects(mention.takesIt() ? Set.of(Action.ERASE) : ANIMATIONS)
                .filter(object -> object != 0 && !entering.contains(object))
                .distinct()
                .toList();
        return changed.size() == 1 && !REMOTE_VERBS.contains(mention.verb())
                ? Optional.of(changed.get(0))
                : Optional.empty();
    }

    /** The object whose distance from ego the branch asks. */
    private static Optional<Integer> approached(Branch branch, Map<Integer, Set<Integer>> measured) {
        return branch.steps()
                .filter(step -> step.action() == Action.DISTANCE
                        && step.arguments().subList(0, 2).contains(0))
                .map(step -> Math.max(step.arguments().get(0), step.arguments().get(1)))
                .findFirst()
                .or(() -> branch.nearbyTests()
                        .filter(test -> test.condition() == Condition.LESSN || test.condition() == Condition.GREATERN)
                        .map(test -> measured.getOrDefault(test.arguments().get(0), Set.of()))
                        .filter(objects -> objects.size() == 1)
                        .flatMap(Set::stream)
                        .findFirst());
    }

    /** Where taking it needs ego to be; or else the box that most of its tests ask for, and of those the smallest. */
    private Optional<Box> boxOf(String thing) {
        Map<Box, Integer> votes = new LinkedHashMap<>();
        mentionsOf
                .getOrDefault(thing, List.of())
                .forEach(mention -> mention.branch()
                        .nearbyTests()
                        .flatMap(test -> box(test).stream())
                        .findFirst()
                        .ifPresent(box -> votes.merge(box, mention.takesIt() ? TAKING_WEIGHT : 1, Integer::sum)));
        return votes.entrySet().stream()
                .max(Map.Entry.<Box, Integer>comparingByValue()
                        .thenComparing(vote -> -vote.getKey().size()))
                .map(Map.Entry::getKey);
    }

    private static Optional<Box> box(Instruction.Test test) {
        int across = Floor.EGO_WIDTH - 1;
        return switch (test.condition()) {
            case POSN -> box(test.arguments(), 0, 0);
            case OBJ_IN_BOX -> box(test.arguments(), 0, across);
            case CENTER_POSN -> box(test.arguments(), across / 2, across / 2);
            case RIGHT_POSN -> box(test.arguments(), across, across);
            default -> Optional.empty();
        };
    }

    private static Optional<Box> box(List<Integer> arguments, int leftShift, int rightShift) {
        Box box = new Box(
                Math.max(0, arguments.get(1) - leftShift),
                arguments.get(2),
                Math.min(Planes.WIDTH - 1, arguments.get(3) - rightShift),
                Math.min(Planes.HEIGHT - 1, arguments.get(4)));
        return Optional.of(box)
                .filter(it -> arguments.get(0) == 0 && it.left() <= it.right() && it.top() <= it.bottom());
    }

    /** What ego can reach from a box. */
    private static Shape.Area within(Box box) {
        return Shape.Area.rectangle(
                box.left(),
                Math.max(0, box.top() - REACH),
                Math.min(Planes.WIDTH, box.right() + Floor.EGO_WIDTH),
                box.bottom() + 1);
    }
}
