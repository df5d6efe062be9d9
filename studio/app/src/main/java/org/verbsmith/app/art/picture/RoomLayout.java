package org.verbsmith.app.art.picture;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.agi.View;
import org.verbsmith.core.geometry.Floor;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.logic.edit.Exits;
import org.verbsmith.core.logic.edit.GameSetting;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.text.TomlFile;
import org.verbsmith.engine.stage.Edge;

/**
 * A room's walls and exits, as read from one version of the project.
 *
 * @param refusal why the exits can't be edited; empty if they can
 * @param standing ego's starting point, followed by its points of arrival from other rooms
 */
record RoomLayout(
        Optional<View.Cel> ego,
        List<Point> standing,
        int horizon,
        Map<Edge, Way> ways,
        String refusal,
        OptionalInt firstRoom,
        OptionalInt highestScore) {
    static final int NOWHERE = 0;

    private static final int FACING_US = 2;

    /** The room that an edge leads to, with a warning for the author if there is one. */
    record Way(int target, boolean editable, String remark) {
        static final Way CLOSED = new Way(NOWHERE, false, "");
    }

    static RoomLayout of(Project project, int room) {
        Game game = project.compile().game();
        Optional<View.Cel> ego = Optional.ofNullable(game.views().get(GameSetting.egoView(project)))
                .filter(view -> !view.loops().isEmpty())
                .flatMap(view -> view.loops().get(view.loops().size() > FACING_US ? FACING_US : 0).cels().stream()
                        .findFirst());
        OptionalInt firstRoom = GameSetting.FIRST_ROOM.in(project);
        OptionalInt highestScore = GameSetting.HIGHEST_SCORE.in(project);
        try {
            if (room == NOWHERE) {
                throw new InputException("No room draws this picture, so it has no exits.");
            }
            Exits exits = new Exits(project, room);
            List<Point> standing = Stream.concat(
                            exits.start().stream(),
                            game.logics().keySet().stream().flatMap(other -> exits.arrivalFrom(other).stream()))
                    .toList();
            Map<Edge, Way> ways = Stream.of(Edge.values())
                    .collect(Collectors.toMap(edge -> edge, edge -> way(project, room, exits, edge)));
            return new RoomLayout(ego, standing, exits.horizon(), ways, "", firstRoom, highestScore);
        } catch (InputException e) {
            return new RoomLayout(
                    ego,
                    List.of(),
                    Floor.USUAL_HORIZON,
                    Map.of(),
                    String.valueOf(e.getMessage()),
                    firstRoom,
                    highestScore);
        }
    }

    Way way(Edge edge) {
        return ways.getOrDefault(edge, Way.CLOSED);
    }

    private static Way way(Project project, int room, Exits exits, Edge edge) {
        int target = exits.target(edge).orElse(NOWHERE);
        Optional<String> obstacle = exits.obstacle(edge);
        if (obstacle.isPresent() || target == NOWHERE) {
            return new Way(target, obstacle.isEmpty(), obstacle.orElse(""));
        }
        if (!exits.isReachable(edge)) {
            return new Way(
                    target,
                    true,
                    edge == Edge.TOP
                            ? "Walls keep ego from the horizon. Open them, or move it down."
                            : "Walls keep ego from this edge.");
        }
        if (Stream.of(Edge.values())
                        .filter(other -> exits.target(other).equals(exits.target(edge)))
                        .count()
                > 1) {
            return new Way(target, true, "Edges that lead to the same room share one place of arrival.");
        }
        boolean back = project.compile().sourceMaps().containsKey(target)
                && new Exits(project, target).target(edge.opposite()).equals(OptionalInt.of(room));
        return new Way(
                target,
                true,
                back ? "" : "One way: its " + TomlFile.spelling(edge.opposite()) + " edge has no plain exit to here.");
    }
}
