package org.verbsmith.core.things;

import java.util.Objects;
import java.util.Optional;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.agi.View;
import org.verbsmith.core.dictionary.Entry;
import org.verbsmith.core.geometry.Floor;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.engine.pack.VerbKind;
import org.verbsmith.engine.picture.Planes;

/** How a click takes ego up to a door, and through. */
public record DoorApproach(Game game, Verbs verbs) {

    /** An entry's spot. A door with none gets the middle of its foot, since ego has to walk up to it. */
    public Optional<Point> spotOf(Thing entry) {
        if (entry.spot().isPresent() || entry.doorway().isEmpty()) {
            return entry.spot();
        }
        int half = Floor.Ego.USUAL_WIDTH / 2;
        if (entry.shape() instanceof Shape.Area area) {
            return Optional.of(new Point(
                    Math.max(0, (area.left() + area.right()) / 2 - half), Math.min(area.bottom(), Planes.HEIGHT - 1)));
        }
        return entry.figure().map(figure -> {
            int width = Optional.ofNullable(game.views().get(figure.view()))
                    .flatMap(View::firstCel)
                    .map(View.Cel::width)
                    .orElse(0);
            return new Point(
                    Math.max(0, figure.at().x() + width / 2 - half), figure.at().y());
        });
    }

    /** The verb that walking to an entry sends: the one for "use", if the entry is a door. */
    public Optional<Entry> verbOf(Thing entry) {
        return verbs.groupsThatDo(VerbKind.USE).stream()
                .filter(group -> entry.doorway().isPresent())
                .findFirst()
                .map(group -> {
                    String word =
                            Objects.requireNonNull(verbs.byGroup().get(group)).word();
                    return new Entry(word, word, group);
                });
    }
}
