package org.verbsmith.core.play.explore;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.verbsmith.core.controls.Icon;
import org.verbsmith.core.controls.IconBar;
import org.verbsmith.core.controls.menus.Click;
import org.verbsmith.core.controls.menus.PlayedRoutes;
import org.verbsmith.core.controls.menus.PointerMenus;
import org.verbsmith.core.dictionary.Said;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.play.Player;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.things.commands.GameTests;
import org.verbsmith.engine.Remote;
import org.verbsmith.engine.parser.Sentence;
import org.verbsmith.engine.pointing.IconJob;

/** Gives commands with real clicks. Only those that stay typed go through the answer buttons or the picker. */
final class Clicker implements CommandGiver {
    private static final int MOST_ROUTES = 400;

    private record Wanted(int room, List<Said> commands) {}

    private final List<Icon> icons;
    private final PointerMenus menus;
    private final Rehearser rehearser;
    private final Map<Integer, PlayedRoutes> rooms = new HashMap<>();
    private final Map<Wanted, List<List<Click>>> routes = new HashMap<>();
    private final TestSites sites;

    Clicker(GameGuide guide) {
        IconBar bar = guide.build
                .compiled()
                .controls()
                .bar()
                .orElseThrow(
                        () -> new InputException(
                                "This game has no icon bar, so it can't be played by pointer. To give a project one, run: verbsmith convert"))
                .bar();
        icons = bar.icons();
        // The menus fill the caches of their tests, which threads therefore can't share.
        GameTests tests = new GameTests(guide.tests.compiled(), guide.tests.lists());
        sites = new TestSites(tests);
        menus = new PointerMenus(tests, bar);
        rehearser = new Rehearser(menus, icons, new Aim(guide.build.compiled()));
    }

    @Override
    public Optional<String> give(List<Said> commands, Scribe scribe) {
        return give(commands, 0, scribe);
    }

    @Override
    public Optional<String> give(List<Said> commands, int passedOver, Scribe scribe) {
        Player player = scribe.player();
        if (player.remote().isDialogOpen() || !player.isBetweenCycles()) {
            return Optional.of("the game is waiting for an answer");
        }
        List<Rehearser.Trial> working = new ArrayList<>();
        Optional<String> obstacle = Optional.empty();
        Iterator<Supplier<Rehearser.Trial>> ways = waysToGive(commands, player).iterator();
        while (ways.hasNext() && working.size() <= passedOver) {
            Rehearser.Trial trial = ways.next().get();
            if (trial.works()) {
                working.add(trial);
            } else if (obstacle.isEmpty()) {
                obstacle = Optional.of(trial.obstacle());
            }
        }
        if (working.isEmpty()) {
            return obstacle.or(() -> Optional.of(whyNoRoute(commands.get(commands.size() - 1), player.room())));
        }
        List<Gesture> gestures = working.get(passedOver % working.size()).gestures();
        gestures.forEach(gesture -> gesture.make(scribe));
        if (gestures.get(gestures.size() - 1) instanceof Gesture.Push) {
            scribe.waitCycle();
        }
        return Optional.empty();
    }

    /** A click on a thing walks to its spot, and one while the game takes no commands is also Enter. */
    @Override
    public void walk(Point pixel, Scribe scribe) {
        Remote remote = scribe.remote();
        OptionalInt icon = IntStream.range(0, icons.size())
                .filter(each -> icons.get(each).job() == IconJob.WALK)
                .findFirst();
        if (icon.isEmpty()
                || !remote.state().takesCommands()
                || remote.isDialogOpen()
                || !scribe.player().isBetweenCycles()
                || !remote.answerButtons().isEmpty()
                || !Aim.isClickable(pixel, remote.screen().arrange())
                || remote.thingAt(pixel.x(), pixel.y()) != Sentence.NO_THING) {
            scribe.walk(pixel);
            return;
        }
        if (remote.chosenIcon() != icon.getAsInt()) {
            Rehearser.select(icons.get(icon.getAsInt()).label()).make(scribe);
        }
        new Gesture.PointAt(pixel, 1).make(scribe);
    }

    private List<Supplier<Rehearser.Trial>> waysToGive(List<Said> commands, Player player) {
        Remote remote = player.remote();
        Point ego = new Point(remote.state().ego().x, remote.state().ego().y);
        List<Supplier<Rehearser.Trial>> ways = new ArrayList<>();
        boolean staysTyped = commands.stream()
                .flatMap(command -> sites.of(command).stream())
                .anyMatch(site -> !site.source().isClick());
        if (staysTyped
                || commands.stream().anyMatch(command -> command.required().size() == 1)) {
            rehearser.answer(commands, player).ifPresent(trial -> ways.add(() -> trial));
        }
        routes.computeIfAbsent(new Wanted(player.room(), commands), this::find).stream()
                .sorted(Comparator.comparingInt(
                        route -> spotOf(route).map(ego::distance).orElse(0)))
                .forEach(route -> ways.add(() -> rehearser.route(route, player)));
        if (staysTyped) {
            commands.forEach(command -> ways.add(() -> rehearser.picker(command, player)));
        }
        return ways;
    }

    private List<List<Click>> find(Wanted wanted) {
        PlayedRoutes here = in(wanted.room());
        List<List<Click>> toTests = wanted.commands().stream()
                .flatMap(command -> sites.of(command).stream())
                .flatMap(site -> here.to(site, sites.outcome(site)))
                .toList();
        return (toTests.isEmpty()
                        ? wanted.commands().stream().flatMap(command -> here.saying(command.required()))
                        : toTests.stream().sorted(Comparator.comparingInt(List::size)))
                .distinct()
                .limit(MOST_ROUTES)
                .toList();
    }

    private PlayedRoutes in(int room) {
        return rooms.computeIfAbsent(room, key -> new PlayedRoutes(menus, room));
    }

    private static Optional<Point> spotOf(List<Click> route) {
        return route.stream()
                .flatMap(click -> click instanceof Click.InPicture on
                        ? on.target().stream()
                        : click instanceof Click.OnListed listed ? Stream.of(listed.target()) : Stream.empty())
                .flatMap(target -> target.entry().spot().stream())
                .findFirst();
    }

    private String whyNoRoute(Said command, int room) {
        return sites.hiddenWord(command, room)
                .or(() -> sites.nouns(command)
                        .filter(group -> !in(room).hasTarget(group))
                        .findFirst()
                        .map(group -> "\"" + sites.spelling(group) + "\" has no shape and no list entry"))
                .orElse("no menu offers this command");
    }
}
