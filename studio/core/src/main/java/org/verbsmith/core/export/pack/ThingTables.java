package org.verbsmith.core.export.pack;

import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.verbsmith.core.controls.menus.PointerMenus;
import org.verbsmith.core.controls.menus.RoomMenus;
import org.verbsmith.core.controls.menus.Target;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.logic.facts.CallGraph;
import org.verbsmith.core.things.DoorApproach;
import org.verbsmith.core.things.Shape;
import org.verbsmith.core.things.Thing;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.pack.PointingRecords.GuessFields;
import org.verbsmith.engine.pack.PointingRecords.RoomTargetsFields;
import org.verbsmith.engine.pack.PointingRecords.TargetFields;
import org.verbsmith.engine.parser.Sentence;
import org.verbsmith.engine.picture.Planes;

/** Writes what can be pointed at in each room, and in the inventory. */
final class ThingTables {
    private static final int ROOMS = 256;
    private static final int NONE = -1;

    private record Placed(Target target, int focus) {}

    private final PackBuffer buffer;
    private final PointerMenus menus;
    private final ThingIndex index;
    private final WordTables words;
    private final ReactionTables reactions;
    private final DoorApproach doors;
    private final CommandTables commands;
    private final Map<Placed, Integer> written = new HashMap<>();

    ThingTables(
            PackBuffer buffer,
            PointerMenus menus,
            ThingIndex index,
            WordTables words,
            ReactionTables reactions,
            DoorApproach doors) {
        this.doors = doors;
        this.buffer = buffer;
        this.menus = menus;
        this.index = index;
        this.words = words;
        this.reactions = reactions;
        commands = new CommandTables(buffer, words, index);
    }

    /** Writes each room's targets and menus. Rooms that have neither logic nor things of their own share one record. */
    int rooms() {
        int general = commands.commands(menus.general());
        int elsewhere = room(menus.in(CallGraph.GENERAL), general);
        return buffer.list(IntStream.range(0, ROOMS)
                .map(room -> room != CallGraph.GENERAL && menus.rooms().contains(room)
                        ? room(menus.in(room), general)
                        : elsewhere)
                .toArray());
    }

    int items() {
        return listed(menus.items());
    }

    private int room(RoomMenus room, int generalCommands) {
        BitSet covered = new BitSet();
        return buffer.record(RoomTargetsFields.COUNT)
                .set(
                        RoomTargetsFields.SHAPED,
                        buffer.list(
                                room.targets().shaped(),
                                target -> write(
                                        new Placed(target, focus(target.entry().shape(), covered)))))
                .set(RoomTargetsFields.SHAPELESS, listed(room.targets().shapeless()))
                .set(RoomTargetsFields.GENERAL_SHAPELESS, listed(room.targets().generalShapeless()))
                .set(RoomTargetsFields.GUESSES, guesses(room.targets().shapeless()))
                .set(RoomTargetsFields.ROWS, commands.rows(room.rows()))
                .set(RoomTargetsFields.COMMANDS, commands.commands(room.commands()))
                .set(RoomTargetsFields.GENERAL_COMMANDS, generalCommands)
                .set(RoomTargetsFields.LISTENERS, buffer.list(room.listeners(), commands::subject))
                .set(RoomTargetsFields.USE_FORM, commands.form(menus.useForm()))
                .write();
    }

    private int guesses(List<Target> shapeless) {
        return buffer.list(
                shapeless.stream()
                        .filter(target -> target.entry().standing().guess().isPresent())
                        .sorted(Comparator.comparingInt(target ->
                                -target.entry().standing().confidence().orElse(0)))
                        .toList(),
                target -> buffer.record(GuessFields.COUNT)
                        .set(GuessFields.TARGET, write(new Placed(target, 0)))
                        .setMask(GuessFields.MASK, target.entry().standing().guess())
                        .write());
    }

    private int listed(List<Target> targets) {
        return buffer.list(targets, target -> write(new Placed(target, 0)));
    }

    /** Returns the innermost pixel of the part of an area that isn't {@code covered}, and adds the area to that set. */
    private static int focus(Shape shape, BitSet covered) {
        if (!(shape instanceof Shape.Area area)) {
            return 0;
        }
        BitSet pixels = area.pixels();
        BitSet core = (BitSet) pixels.clone();
        core.andNot(covered);
        covered.or(pixels);
        core = core.isEmpty() ? pixels : core;
        for (BitSet inner = shrunk(core); !inner.isEmpty(); inner = shrunk(core)) {
            core = inner;
        }
        return core.stream().skip(core.cardinality() / 2).findFirst().orElse(0);
    }

    private static BitSet shrunk(BitSet pixels) {
        BitSet inner = new BitSet();
        for (int start = pixels.nextSetBit(Planes.WIDTH); start >= 0; ) {
            int end = Math.min(pixels.nextClearBit(start), start - start % Planes.WIDTH + Planes.WIDTH);
            for (int at = start + 1; at < end - 1; at++) {
                inner.set(at, pixels.get(at - Planes.WIDTH) && pixels.get(at + Planes.WIDTH));
            }
            start = pixels.nextSetBit(end);
        }
        return inner;
    }

    private int write(Placed placed) {
        return written.computeIfAbsent(placed, key -> {
            Target target = placed.target();
            Thing thing = target.entry();
            Shape.Area area = thing.shape() instanceof Shape.Area given ? given : Shape.Area.rectangle(0, 0, 0, 0);

            return buffer.record(TargetFields.COUNT)
                    .set(TargetFields.THING, target.thing().map(index::id).orElse(Sentence.NO_THING))
                    .set(TargetFields.WORD, words.word(target.word()))
                    .set(TargetFields.WHICH, target.which())
                    .set(TargetFields.OBJECT, thing.shape() instanceof Shape.OnObject on ? on.object() : NONE)
                    .setMask(TargetFields.MASK, Optional.of(area))
                    .set(TargetFields.FOCUS_X, placed.focus() % Planes.WIDTH)
                    .set(TargetFields.FOCUS_Y, placed.focus() / Planes.WIDTH)
                    .set(TargetFields.SPOT_X, doors.spotOf(thing).map(Point::x).orElse(NONE))
                    .set(TargetFields.SPOT_Y, doors.spotOf(thing).map(Point::y).orElse(NONE))
                    .set(
                            TargetFields.DOOR_VERB,
                            doors.verbOf(thing).map(words::word).orElse(Pack.ABSENT))
                    .set(TargetFields.CONDITION, reactions.condition(thing.when(), target.logic()))
                    .write();
        });
    }
}
