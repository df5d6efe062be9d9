package org.verbsmith.core.play.explore;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.verbsmith.core.dictionary.Said;
import org.verbsmith.core.geometry.Box;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.logic.facts.Guard;
import org.verbsmith.engine.Remote;
import org.verbsmith.engine.host.Key;
import org.verbsmith.engine.opcode.Action;
import org.verbsmith.engine.picture.Planes;

/** Finds the moves that are worth trying in the state that a performer is in. */
final class MoveFinder {
    private static final int BRIDGE = 16;
    private static final int LONG_WAIT = 400;
    private static final List<Integer> WAITS = List.of(12, 60);
    private static final List<Integer> USUAL_KEYS = List.of(Key.ENTER, (int) ' ');

    private final GameGuide guide;
    private final Performer performer;
    private final Discoveries discoveries;
    private final IdentityHashMap<Opportunity, Integer> fewestUnmet = new IdentityHashMap<>();

    MoveFinder(GameGuide guide, Performer performer, Discoveries discoveries) {
        this.guide = guide;
        this.performer = performer;
        this.discoveries = discoveries;
    }

    Archive.Cell cell() {
        Remote remote = performer.player.remote();
        int room = performer.player.room();
        if (!remote.choices().isEmpty()) {
            return new Archive.Cell(room, -3 - (remote.choices().hashCode() >>> 2));
        }
        return new Archive.Cell(
                room,
                performer.canWalk()
                        ? 2 * guide.groundOf(remote).safePart(performer.ego()) + (performer.takesCommands() ? 1 : 0)
                        : performer.takesCommands() ? -1 : -2);
    }

    /**
     * The moves whose triggers the state allows, and those that every room has. Each has a number for what it should do
     * here, since a command that did nothing in one chapter may matter in the next.
     */
    Map<Move, Integer> promising(ObjIntConsumer<Opportunity> near) {
        Remote remote = performer.player.remote();
        Map<Move, Integer> meanings = new LinkedHashMap<>();
        Consumer<Move> add = move -> meanings.putIfAbsent(move, 0);
        remote.choices().forEach(line -> add.accept(Move.of(new Act.Choose(line))));
        if (!meanings.isEmpty()) {
            return meanings;
        }
        for (Opportunity opportunity : guide.opportunitiesIn(performer.player.room())) {
            List<Guard> unmet = opportunity.conditions().unmetIn(performer.state());
            if (unmet.size() < fewestUnmet.getOrDefault(opportunity, Integer.MAX_VALUE)) {
                fewestUnmet.put(opportunity, unmet.size());
                discoveries.noteMiss(opportunity.trigger(), unmet);
            }
            if (unmet.isEmpty()) {
                int meaning = opportunity.meaningIn(performer.state()) + readinessBeyond(opportunity);
                opportunity.moves().forEach(move -> meanings.merge(move, meaning, (one, other) -> 31 * one + other));
            }
            if (unmet.size() <= 1 && opportunity.promises()) {
                near.accept(opportunity, unmet.size());
            }
        }
        guide.storyMovesIn(performer.player.room()).forEach(add);
        Ground ground = guide.groundOf(remote);
        if (performer.canWalk()) {
            ground.outings(performer.ego()).forEach(add);
            if (ground.safePart(performer.ego()) == 0) {
                // Ego stands on a signal and lives, so this may be a bridge.
                IntStream.of(1, 3, 5, 7).forEach(direction -> add.accept(Move.of(new Act.Stride(direction, BRIDGE))));
            }
        }
        if (!performer.canWalk() || !performer.takesCommands()) {
            USUAL_KEYS.forEach(key -> add.accept(Move.of(new Act.Press(key))));
        }
        WAITS.forEach(cycles -> add.accept(Move.of(new Act.Wait(cycles))));
        add.accept(Move.of(new Act.Watch()));
        IntStream.of(guide.stateFacts.watchedIn(performer.player.room()).cues())
                .filter(performer.state().flags::isSet)
                .forEach(cue ->
                        meanings.merge(Move.of(new Act.Wait(LONG_WAIT)), cue, (one, other) -> 256 * one + other));
        if (performer.state().isSteered() && !performer.takesCommands()) {
            IntStream.of(1, 3, 5, 7)
                    .forEach(direction -> add.accept(Move.of(new Act.Steer(direction), new Act.Watch())));
        }
        if (!performer.canWalk()) {
            // In a fight, the same key is pressed again and again, and only the counts show that it does something.
            int counts = IntStream.of(
                            guide.stateFacts.watchedIn(performer.player.room()).counters())
                    .map(performer.state().variables::get)
                    .reduce(0, (hash, count) -> 31 * hash + count);
            meanings.replaceAll((move, meaning) -> meaning == 0 ? 0 : meaning + counts);
        }
        meanings.keySet().removeIf(move -> !isPossible(move, ground));
        return meanings;
    }

    /** A door means something else once the room behind it has something new to do. */
    private int readinessBeyond(Opportunity opportunity) {
        int readiness = 0;
        for (Opportunity.Prize prize : opportunity.prizes()) {
            readiness +=
                    prize.action() == Action.NEW_ROOM ? guide.plot.readinessFor(prize.number(), performer.state()) : 0;
        }
        return readiness;
    }

    /** A move by chance: for scenes that turn on timing, and for triggers whose conditions were misread. */
    Move any(Random random) {
        List<Move> promising = List.copyOf(promising((opportunity, unmet) -> {}).keySet());
        Move usual = promising.get(random.nextInt(promising.size()));
        if (usual.acts().contains(new Act.Watch()) && random.nextInt(4) > 0) {
            return Move.of(new Act.Wait(1 + random.nextInt(40)));
        }
        List<Opportunity> all = guide.opportunitiesIn(performer.player.room());
        Act walk = stroll(random);
        Act stride = new Act.Stride(1 + random.nextInt(8), 1 + random.nextInt(30));
        if (!performer.player.remote().choices().isEmpty()) {
            return usual;
        }
        return switch (random.nextInt(10)) {
            case 0, 1 -> usual.after(new Act.Wait(1 + random.nextInt(random.nextBoolean() ? 20 : 200)));
            case 2 -> usual.walks() && random.nextInt(3) == 0 ? usual.after(beware(random)) : usual.after(walk);
            case 3 -> Move.of(stride);
            case 4 -> random.nextBoolean() ? Move.of(walk) : usual.then(stride);
            case 5, 6 ->
                Stream.generate(() -> all.get(random.nextInt(all.size())).moves())
                        .limit(all.isEmpty() ? 0 : 20)
                        .flatMap(List::stream)
                        .filter(move -> isPossible(move, guide.groundOf(performer.player.remote())))
                        .findFirst()
                        .orElse(usual);
            default -> usual;
        };
    }

    /** Another way to make a move that has failed: at another time, or by another way. */
    Move varied(Move move, Random random) {
        Act walk = stroll(random);
        Act wait = new Act.Wait(1 + random.nextInt(random.nextBoolean() ? 20 : 200));
        Act beware = beware(random);
        Move moved =
                new Move(move.acts().stream().map(act -> altered(act, random)).toList());
        return switch (random.nextInt(6)) {
            case 0 -> move.after(wait);
            case 1 -> move.after(walk);
            case 2 -> moved.after(beware);
            case 3 -> moved.after(beware).after(wait);
            case 4 -> moved.then(new Act.Stride(1 + random.nextInt(8), 1 + random.nextInt(12)));
            default -> moved;
        };
    }

    /** Some mishaps were bad timing and no more, so each try heeds its own share of them. */
    Act beware(Random random) {
        int kept = 1 + random.nextInt(4);
        return new Act.Beware(
                random.nextInt(),
                discoveries.mishapsIn(performer.setting()).stream()
                        .filter(place -> random.nextInt(4) < kept)
                        .toList());
    }

    private static Act stroll(Random random) {
        return Act.Enter.near(Point.at(random.nextInt(Planes.SIZE)), 10);
    }

    /**
     * Narrows a walk's box to a random part of it, since sprites or unread conditions may rule out its middle. A command
     * is given in other words, since an earlier test may take the first ones.
     */
    private static Act altered(Act act, Random random) {
        UnaryOperator<Box> part = box -> {
            Box inside = box.overlap(Act.ANYWHERE);
            int x = inside.left() + random.nextInt(Math.max(1, inside.right() - inside.left() + 1));
            int y = inside.top() + random.nextInt(Math.max(1, inside.bottom() - inside.top() + 1));
            int reach = 1 + random.nextInt(20);
            return box.overlap(new Box(x - reach, y - reach, x + reach, y + reach));
        };
        if (act instanceof Act.Say say) {
            List<Said> commands = new ArrayList<>(say.commands());
            Collections.shuffle(commands, random);
            return new Act.Say(List.copyOf(commands), say.passedOver());
        }
        if (act instanceof Act.Enter enter) {
            return new Act.Enter(part.apply(enter.box()), enter.surface());
        }
        return act instanceof Act.Leave leave
                ? new Act.Leave(leave.edge(), part.apply(random.nextBoolean() ? leave.box() : Act.ANYWHERE))
                : act;
    }

    private boolean isPossible(Move move, Ground ground) {
        if (performer.canWalk()
                && move.acts().get(0) instanceof Act.Enter enter
                && ground.placeFor(enter, performer.ego()).isEmpty()) {
            return false;
        }
        Act last = move.last();
        boolean onlyWalks = last instanceof Act.Enter || last instanceof Act.Leave || last instanceof Act.Approach;
        return last instanceof Act.Say ? performer.takesCommands() : !onlyWalks || performer.canWalk();
    }
}
