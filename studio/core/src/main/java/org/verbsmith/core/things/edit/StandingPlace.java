package org.verbsmith.core.things.edit;

import java.util.List;
import java.util.Optional;
import org.verbsmith.core.agi.View;
import org.verbsmith.core.geometry.Floor;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.logic.edit.GameSetting;
import org.verbsmith.core.project.CompiledProject;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.things.Effect;
import org.verbsmith.core.things.Figure;
import org.verbsmith.engine.picture.Planes;

/** A room in which the author chooses where someone stands. */
public record StandingPlace(Planes planes, Floor floor, List<Figure> figures, Optional<View.Cel> actor) {
    /** {@code actor} is a thing, or {@link Effect#EGO}. */
    public static StandingPlace of(Project project, int room, String actor) {
        CompiledProject compiled = project.compile();
        boolean isEgo = actor.equals(Effect.EGO);
        Optional<Integer> view = isEgo
                ? Optional.of(GameSetting.egoView(project))
                : compiled.things()
                        .entries()
                        .filter(entry -> entry.name().equals(actor))
                        .flatMap(entry -> entry.figure().stream())
                        .map(Figure::view)
                        .findFirst();
        Optional<View.Cel> cel = view.flatMap(number -> Figures.firstCel(compiled.game(), number));
        Planes planes = compiled.facts().planesOf(room);
        int horizon = compiled.facts().horizonOf(room);
        Floor.Ego size = new Floor.Ego(
                cel.map(View.Cel::width).orElse(Floor.Ego.USUAL_WIDTH),
                cel.map(View.Cel::height).orElse(1),
                true);
        return new StandingPlace(
                planes,
                new Floor(planes, isEgo ? horizon : 0, size),
                compiled.things().present(room).stream()
                        .flatMap(entry -> entry.figure().stream())
                        .toList(),
                cel);
    }

    /** The nearest place where the actor can stand with the middle of its feet on a pixel. */
    public Optional<Point> under(Point pixel) {
        return floor.nearest(
                new Point(pixel.x() - actor.map(View.Cel::width).orElse(Floor.Ego.USUAL_WIDTH) / 2, pixel.y()));
    }
}
