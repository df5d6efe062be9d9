package org.verbsmith.core.things.edit;

import java.util.HashSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.agi.View;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.logic.edit.Definitions;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.things.Areas;
import org.verbsmith.core.things.Figure;
import org.verbsmith.core.things.Shape;
import org.verbsmith.engine.picture.Planes;

/** Places the things that draw themselves. */
public final class Figures {
    private Figures() {}

    /** Where a figure's first cel is drawn, if the game has its view. */
    public static Optional<Shape.Area> boxOf(Game game, Figure figure) {
        Point at = figure.at();
        return firstCel(game, figure.view())
                .map(cel -> Areas.between(
                        new Point(at.x(), at.y() + 1 - cel.height()), new Point(at.x() + cel.width(), at.y() + 1)));
    }

    /** Makes a figure with the middle of its feet on a pixel, or as near as the picture's edges allow. */
    public static Optional<Figure> standingOn(Game game, int view, Point pixel) {
        return firstCel(game, view)
                .map(cel -> new Figure(
                        view,
                        new Point(
                                Math.max(0, Math.min(pixel.x() - cel.width() / 2, Planes.WIDTH - cel.width())),
                                Math.min(Planes.HEIGHT - 1, Math.max(pixel.y(), cel.height() - 1)))));
    }

    public static Optional<View.Cel> firstCel(Game game, int view) {
        return Optional.ofNullable(game.views().get(view)).flatMap(View::firstCel);
    }

    /** The lowest screen object that no logic names, and that no thing of a room has; or with no room, of any. */
    static int freeObject(Project project, OptionalInt room) {
        Set<Integer> used = new HashSet<>(Definitions.objects(project));
        for (Placement entry : Placement.all(project.compile().things())) {
            if ((room.isEmpty() || entry.room().isEmpty() || entry.room().equals(room))
                    && entry.thing().shape() instanceof Shape.OnObject on) {
                used.add(on.object());
            }
        }
        return IntStream.rangeClosed(1, ResourceId.HIGHEST_NUMBER)
                .filter(object -> !used.contains(object))
                .findFirst()
                .orElseThrow(() -> new InputException("No screen object is free."));
    }
}
