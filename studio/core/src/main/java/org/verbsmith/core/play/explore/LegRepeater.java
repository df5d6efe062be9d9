package org.verbsmith.core.play.explore;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.verbsmith.core.agi.AgiText;
import org.verbsmith.core.dictionary.Said;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.play.playtest.Script;
import org.verbsmith.core.things.commands.TestSite;
import org.verbsmith.engine.host.Key;
import org.verbsmith.engine.picture.Planes;
import org.verbsmith.engine.state.ScreenObject;

/** Takes one leg of a typed script in another way of playing, and judges how it came out. */
final class LegRepeater {
    /** How many cycles later than in the typed run a result may come. */
    private static final int PATIENCE = 300;

    private static final int NEAR = 2;
    private static final int APPROACHES = 3;

    /** From the worst. */
    enum Match {
        FAILED,
        /** The room, the score and the items are right, but the game's reply or ego's place is another. */
        ROUGH,
        EXACT
    }

    /**
     * One way to go about a leg.
     *
     * @param linesUp whether ego first goes to where it stood in the typed run
     * @param passedOver how many of the best ways to give a command are left out
     * @param approaches whether ego first goes to the sprite that it stood nearest to, which may have wandered off
     */
    record Manner(int pause, boolean linesUp, int passedOver, boolean approaches) {
        Manner(int pause, boolean linesUp, int passedOver) {
            this(pause, linesUp, passedOver, false);
        }
    }

    /** The cause says why the match is less than exact. {@code isLasting} if no other timing could help. */
    record Verdict(Match match, Optional<String> cause, boolean isLasting) {}

    private final WatchedGame game;
    private final CommandGiver giver;
    private final TestSites sites;
    private final Scribe scribe;

    LegRepeater(WatchedGame game, CommandGiver giver, TestSites sites) {
        this.game = game;
        this.giver = giver;
        this.sites = sites;
        scribe = game.scribe;
    }

    /** {@code lost} is the points by which this game is already behind. */
    Verdict take(Leg leg, Manner manner, int lost) {
        game.forget();
        waitWhile(manner.pause(), () -> true);
        if (manner.linesUp()) {
            lineUp(leg.before());
        }
        leg.events().neighbour.filter(any -> manner.approaches()).ifPresent(this::approach);
        game.events.windows.clear();
        boolean isStillThere = game.player.room() == leg.before().room() && !game.events.isOver();
        Optional<String> obstacle = isStillThere ? act(leg, manner) : Optional.empty();
        if (obstacle.isPresent()) {
            Optional<String> hidden = commandsOf(leg).stream()
                    .flatMap(command -> sites.hiddenWord(command, leg.before().room()).stream())
                    .findFirst();
            return new Verdict(Match.FAILED, hidden.or(() -> obstacle), hidden.isPresent());
        }
        boolean leaves = leg.after().room() != leg.before().room();
        waitWhile(
                PATIENCE,
                () -> (leaves || game.player.room() == leg.before().room())
                        && shortfall(leg, lost).isPresent());
        Optional<String> shortfall = shortfall(leg, lost);
        if (shortfall.isPresent()) {
            return new Verdict(Match.FAILED, missedBox(leg).or(() -> shortfall), false);
        }
        return isExact(leg)
                ? new Verdict(Match.EXACT, Optional.empty(), false)
                : new Verdict(Match.ROUGH, missedBox(leg), false);
    }

    private Optional<String> act(Leg leg, Manner manner) {
        Script.Step step = leg.step();
        if (leg.isWait()) {
            waitWhile(leg.cycles(), () -> game.player.room() == leg.before().room());
        } else if (leg.isCommand() && !isAnswered(leg)) {
            scribe.waitCycle();
        } else if (leg.isCommand()) {
            waitWhile(PATIENCE, () -> !takesCommands());
            return takesCommands() ? give(leg, manner.passedOver()) : Optional.of("the game takes no commands");
        } else if (step.name().equals("walk")) {
            String[] place = step.argument().split("\\s+", -1);
            giver.walk(new Point(Integer.parseInt(place[0]), Integer.parseInt(place[1])), scribe);
        } else if (step.name().equals("choose")) {
            String wanted = AgiText.toEngine(step.argument());
            if (scribe.remote().choices().stream().anyMatch(choice -> choice.contains(wanted))) {
                scribe.take(step::text, step.action());
            }
        } else {
            scribe.take(step::text, step.action());
        }
        return Optional.empty();
    }

    /** Without a word that the typed line had, such as a colour, the game may ask which thing is meant. */
    private Optional<String> give(Leg leg, int passedOver) {
        Optional<String> obstacle = giver.give(commandsOf(leg), passedOver, scribe);
        List<String> choices = scribe.remote().choices();
        if (!choices.isEmpty()
                && game.events.heardAt.isEmpty()
                && leg.events().heardAt.isPresent()) {
            scribe.choose(choices.get(passedOver % choices.size()));
        }
        return obstacle;
    }

    private boolean takesCommands() {
        return scribe.remote().state().takesCommands() && !scribe.remote().isDialogOpen();
    }

    private static boolean isAnswered(Leg leg) {
        return leg.isCommand()
                && !(leg.events().typed.isEmpty() && leg.events().words.isEmpty())
                && (!leg.events().matches.isEmpty()
                        || leg.events().thingAnswered
                        || leg.after().asks());
    }

    /** The typed words themselves, which a wildcard may have taken, and the tests that do the same. */
    private List<Said> commandsOf(Leg leg) {
        Stream<Said> tests = leg.events().matches.stream().flatMap(sites::like).map(TestSite::said);
        Stream<Said> words = Stream.of(leg.events().typed, leg.events().words)
                .filter(groups -> !groups.isEmpty())
                .distinct()
                .map(groups -> new Said(leg.before().room(), -1, groups));
        return Stream.concat(words, tests).toList();
    }

    private void lineUp(Situation wanted) {
        Situation now = game.now();
        if (!now.canWalk() || !wanted.canWalk() || now.asks() || now.room() != wanted.room()) {
            return;
        }
        if (!now.ego().equals(wanted.ego())) {
            int middle = wanted.ego().x() + scribe.remote().state().ego().width / 2;
            giver.walk(
                    new Point(Math.min(middle, Planes.WIDTH - 1), wanted.ego().y()), scribe);
            now = game.now();
        }
        if (now.room() == wanted.room() && now.direction() != wanted.direction() && !game.events.isOver()) {
            // An arrow key starts ego walking, and the same one again stops it.
            scribe.key(Key.ofDirection(wanted.direction() == 0 ? now.direction() : wanted.direction()));
        }
    }

    private void approach(int object) {
        int room = game.player.room();
        for (int walk = 0; walk < APPROACHES && game.now().canWalk() && game.player.room() == room; walk++) {
            ScreenObject sprite = scribe.remote().state().object(object);
            Point beside =
                    new Point(sprite.centreX(), sprite.y + (game.now().ego().y() < sprite.y ? -1 : 1));
            if (beside.isInPicture() && !game.events.isOver()) {
                giver.walk(beside, scribe);
            }
        }
    }

    private void waitWhile(int mostCycles, BooleanSupplier holds) {
        for (int cycle = 0;
                cycle < mostCycles
                        && !game.events.isOver()
                        && scribe.remote().choices().isEmpty()
                        && holds.getAsBoolean();
                cycle++) {
            scribe.waitCycle();
        }
    }

    private Optional<String> shortfall(Leg leg, int lost) {
        Situation now = game.now();
        Situation wanted = leg.after();
        if (game.events.isOver() != leg.events().isOver()) {
            return Optional.of(game.events.isOver() ? "the game quits or restarts" : "the game doesn't end");
        } else if (isAnswered(leg) && leg.events().heardAt.isPresent() && game.events.heardAt.isEmpty()) {
            return Optional.of("the walk to the thing's spot is cut short, so the command is never given");
        } else if (isAnswered(leg)
                && !leg.events().matches.isEmpty()
                && Collections.disjoint(outcomes(leg.events()), outcomes(game.events))) {
            return Optional.of("the test that answered the typed command doesn't answer here");
        } else if (now.room() != wanted.room()) {
            return Optional.of("ego ends in room " + now.room() + ", not in room " + wanted.room());
        } else if (now.score() + lost < wanted.score()) {
            return Optional.of("the points are not given");
        } else if (wanted.canWalk() && !leg.before().canWalk() && !now.canWalk()) {
            return Optional.of("ego doesn't get to walk again");
        }
        return wanted.itemsGainedSince(leg.before())
                .filter(item -> !now.carried().get(item))
                .mapToObj(item -> "item " + item + " is not given")
                .findFirst();
    }

    private List<Integer> outcomes(WatchedGame.Events events) {
        return events.matches.stream().map(sites::outcome).toList();
    }

    private boolean isExact(Leg leg) {
        Situation now = game.now();
        boolean hasWalked = leg.step().name().equals("walk")
                && now.canWalk()
                && leg.before().room() == now.room();
        return now.canWalk() == leg.after().canWalk()
                && (!hasWalked || now.ego().distance(leg.after().ego()) <= NEAR)
                && (!isAnswered(leg) || game.events.windows.containsAll(leg.events().windows));
    }

    /** Names a box of the command's test that ego stood in when it was typed, and not when it was clicked. */
    private Optional<String> missedBox(Leg leg) {
        Point typedAt = leg.events().heardAt.orElse(leg.before().ego());
        return game.events.heardAt.flatMap(spot -> leg.events().matches.stream()
                .flatMap(sites::egoBoxes)
                .filter(box -> box.contains(typedAt) && !box.contains(spot))
                .findFirst()
                .map(box -> "the spot " + spot.x() + " " + spot.y() + " is outside the box " + box.left() + " "
                        + box.top() + " " + box.right() + " " + box.bottom()));
    }
}
