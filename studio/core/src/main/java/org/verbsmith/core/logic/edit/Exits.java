package org.verbsmith.core.logic.edit;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.agi.View;
import org.verbsmith.core.geometry.Floor;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.text.TomlFile;
import org.verbsmith.engine.opcode.Action;
import org.verbsmith.engine.picture.Planes;
import org.verbsmith.engine.stage.Edge;

/**
 * Reads and changes a room's exits, and where ego stands on entering it. Both are stored only in its logic. An edit
 * that can't be made throws an {@link InputException}.
 */
public final class Exits {
    private static final int PREVIOUS_ROOM = 1;
    private static final int EGO_EDGE = 2;
    private static final int EGO = 0;

    private static final int LOWEST_HORIZON = Planes.HEIGHT - 2;
    private static final Point MIDDLE = new Point(76, 144);
    private static final View.Cel USUAL_EGO = new View.Cel(9, 32, Bytes.of(new byte[9 * 32]));

    /** The nesting depth of the commands directly inside {@code if (new_room)}. */
    private static final int ON_ENTRY = 1;

    private final Project project;
    private final int room;
    private final RoomSource source;

    public Exits(Project project, int room) {
        this.project = project;
        this.room = room;
        source = new RoomSource(project, room);
    }

    /** Where a plain exit leads. */
    public OptionalInt target(Edge edge) {
        return exit(edge).stream().mapToInt(exit -> exit.arguments().get(0)).findFirst();
    }

    /** Why this edge is left to the logic editor, if it is. */
    public Optional<String> obstacle(Edge edge) {
        return source.testsOf(EGO_EDGE, edge.code()).stream()
                .filter(test -> exit(edge).isEmpty())
                .findFirst()
                .map(test -> "Room " + room + " has logic of its own for the " + TomlFile.spelling(edge) + " edge, at "
                        + source.where(test) + ".");
    }

    /** Whether the horizon and the picture's walls let ego walk to an edge from its start. */
    public boolean isReachable(Edge edge) {
        Floor floor = floor();
        return floor.nearest(start().orElse(MIDDLE))
                .filter(from -> floor.reaches(from, edge))
                .isPresent();
    }

    /** Leads an edge to a room, and with {@code bothWays} that room's opposite edge back, if it is free. */
    public Project link(Edge edge, int target, boolean bothWays) {
        obstacle(edge).ifPresent(reason -> {
            throw new InputException(reason);
        });
        RoomSource.checked(project, target);
        String command = "new.room(" + target + ");";
        Project linked = target(edge).equals(OptionalInt.of(target))
                ? project
                : exit(edge)
                        .map(exit -> source.replace(exit.command(), command))
                        .orElseGet(() -> source.insertBefore(
                                finalReturn(),
                                "if (ego_edge_code == " + edge.name() + "_EDGE) {\n  " + command + "\n}\n"));
        Exits entered = new Exits(linked, target);
        Project arriving = entered.arrival(room).isPresent() ? linked : entered.admit(room, edge.opposite());
        Exits beyond = new Exits(arriving, target);
        return bothWays
                        && beyond.source
                                .testsOf(EGO_EDGE, edge.opposite().code())
                                .isEmpty()
                        && !beyond.isCutScene()
                ? beyond.link(edge.opposite(), room, false)
                : arriving;
    }

    /** Removes an exit; and with {@code bothWays} the opposite exit of the room beyond, if it leads here. */
    public Project unlink(Edge edge, boolean bothWays) {
        OptionalInt target = target(edge);
        if (target.isEmpty()) {
            return project;
        }
        Project cut = source.remove(exit(edge).orElseThrow());
        if (!cut.compile().sourceMaps().containsKey(target.getAsInt())) {
            return cut;
        }
        Exits beyond = new Exits(cut, target.getAsInt());
        Project tidied = new Exits(cut, room).leadsTo(beyond.room)
                ? cut
                : beyond.arrival(room).map(beyond.source::remove).orElse(cut);
        return bothWays && beyond.target(edge.opposite()).equals(OptionalInt.of(room))
                ? new Exits(tidied, beyond.room).unlink(edge.opposite(), false)
                : tidied;
    }

    /** Where ego stands unless it came by an exit; empty if the logic has no single such place. */
    public Optional<Point> start() {
        return startCommand().map(Exits::spotOf);
    }

    /** Moves ego's start to the nearest spot on which it can stand. */
    public Project startAt(Point wanted) {
        RoomSource.Statement start = startCommand()
                .orElseThrow(() -> new InputException("Room " + room + " places ego by logic of its own."));
        Point spot = floor().nearest(wanted)
                .orElseThrow(() -> new InputException("There is nowhere in room " + room + " for ego to stand."));
        return source.replace(start.command(), position(spot));
    }

    /** Where ego stands on coming from a room, if the logic says so plainly. */
    public Optional<Point> arrivalFrom(int previous) {
        return arrival(previous).map(Exits::spotOf);
    }

    /** The row that ego stays below, and at which it meets the top edge. */
    public int horizon() {
        return source.all(Action.SET_HORIZON).stream()
                .map(command -> command.arguments().get(0))
                .findFirst()
                .orElse(Floor.USUAL_HORIZON);
    }

    public Project withHorizon(int row) {
        if (row < 0 || row > LOWEST_HORIZON) {
            throw new InputException("The horizon must be a row from 0 to " + LOWEST_HORIZON + ".");
        }
        String command = "set.horizon(" + row + ");";
        Optional<Project> changed = source.all(Action.SET_HORIZON).isEmpty()
                ? egoDrawn().map(draw -> source.insertBefore(draw, command))
                : sole(source.commands(Action.SET_HORIZON, ON_ENTRY))
                        .filter(only -> source.all(Action.SET_HORIZON).size() == 1)
                        .map(only -> source.replace(only.command(), command));
        return refit(
                changed.orElseThrow(
                        () -> new InputException("Room " + room + " sets its horizon by logic of its own.")),
                room);
    }

    /** After the ground has changed, moves ego's start off any wall, and its arrivals to where it can walk on. */
    public static Project refit(Project project, int room) {
        if (!project.compile().sourceMaps().containsKey(room)) {
            return project;
        }
        Exits exits = new Exits(project, room);
        Floor floor = exits.floor();
        Optional<Point> start = exits.start().flatMap(floor::nearest);
        if (start.isEmpty()) {
            return project;
        }
        Project result = start.equals(exits.start()) ? project : exits.startAt(start.get());
        for (int previous : project.compile().sourceMaps().keySet()) {
            if (exits.arrivalFrom(previous)
                    .filter(spot -> !floor.reachableFrom(start.get()).contains(spot))
                    .isPresent()) {
                Exits before = new Exits(project, previous);
                for (Edge edge : Edge.values()) {
                    if (before.target(edge).equals(OptionalInt.of(room))) {
                        result = new Exits(result, room).admit(previous, edge.opposite());
                    }
                }
            }
        }
        return result;
    }

    /** Places ego for arriving from a room, unless this room has its own logic for that or never plainly draws ego. */
    private Project admit(int previous, Edge by) {
        Optional<Point> entrance = floor().entrance(by, start().orElse(MIDDLE));
        Optional<RoomSource.Statement> draw = egoDrawn();
        if (entrance.isEmpty() || draw.isEmpty()) {
            return project;
        }
        String command = position(entrance.get());
        return source.testsOf(PREVIOUS_ROOM, previous).isEmpty()
                ? source.insertBefore(draw.get(), "if (prev_room_no == " + previous + ") {\n  " + command + "\n}")
                : arrival(previous)
                        .map(old -> source.replace(old.command(), command))
                        .orElse(project);
    }

    /** Whether the room is a cut scene, such as the ending, from which there is no walking back. */
    private boolean isCutScene() {
        return !source.commands(Action.PREVENT_INPUT, ON_ENTRY).isEmpty()
                && source.all(Action.DRAW).stream()
                        .noneMatch(draw -> draw.arguments().get(0) == EGO);
    }

    private boolean leadsTo(int other) {
        return source.all(Action.NEW_ROOM).stream()
                .anyMatch(command -> command.arguments().get(0) == other);
    }

    private Optional<RoomSource.Statement> exit(Edge edge) {
        return sole(source.testsOf(EGO_EDGE, edge.code()))
                .filter(test -> source.depth(test) == 0)
                .flatMap(test -> source.soleCommand(test, Action.NEW_ROOM));
    }

    private Optional<RoomSource.Statement> arrival(int previous) {
        return sole(source.testsOf(PREVIOUS_ROOM, previous))
                .flatMap(test -> source.soleCommand(test, Action.POSITION))
                .filter(Exits::isAboutEgo);
    }

    private Optional<RoomSource.Statement> startCommand() {
        return sole(source.commands(Action.POSITION, ON_ENTRY).stream()
                .filter(Exits::isAboutEgo)
                .toList());
    }

    private Optional<RoomSource.Statement> egoDrawn() {
        return source.commands(Action.DRAW, ON_ENTRY).stream()
                .filter(Exits::isAboutEgo)
                .findFirst();
    }

    private RoomSource.Statement finalReturn() {
        return source.commands(Action.RETURN, 0).stream()
                .findFirst()
                .orElseThrow(() ->
                        new InputException("Logic " + room + " has no return() of its own to put an exit before."));
    }

    private Floor floor() {
        Game game = project.compile().game();
        View.Cel ego = Stream.ofNullable(game.views().get(GameSetting.egoView(project)))
                .flatMap(view -> view.loops().stream())
                .flatMap(loop -> loop.cels().stream())
                .max(Comparator.comparingInt(View.Cel::width))
                .orElse(USUAL_EGO);
        return new Floor(
                project.compile().facts().planesOf(room), horizon(), new Floor.Ego(ego.width(), ego.height(), false));
    }

    private static boolean isAboutEgo(RoomSource.Statement statement) {
        return statement.arguments().get(0) == EGO;
    }

    private static Point spotOf(RoomSource.Statement position) {
        return new Point(position.arguments().get(1), position.arguments().get(2));
    }

    private static String position(Point spot) {
        return "position(ego, " + spot.x() + ", " + spot.y() + ");";
    }

    private static <T> Optional<T> sole(List<T> found) {
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }
}
