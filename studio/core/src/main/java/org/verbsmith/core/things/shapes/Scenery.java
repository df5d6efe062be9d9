package org.verbsmith.core.things.shapes;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.art.picture.Drawing;
import org.verbsmith.core.geometry.Floor;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.play.Audio;
import org.verbsmith.core.play.Player;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.core.things.Areas;
import org.verbsmith.core.things.Shape;
import org.verbsmith.core.things.ThingsFile;
import org.verbsmith.core.things.Zone;
import org.verbsmith.engine.picture.Ega;
import org.verbsmith.engine.picture.Planes;
import org.verbsmith.engine.screen.Scene;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.PictureLog;
import org.verbsmith.engine.state.ScreenObject;
import org.verbsmith.engine.state.Variables;

/** A room's picture at one moment of play, with its sprites. Pixels are numbered {@code y * 160 + x}. */
public final class Scenery {
    /** Enough for a room to draw itself and place its sprites. */
    private static final int CYCLES_TO_SETTLE = 8;

    private static final int USUAL_EGO_WIDTH = 7;

    /** A screen object that is on stage, with the box in which it can be pointed at. */
    public record Actor(int object, Shape.Area box) {}

    private final int room;
    private final byte[] colours = new byte[Planes.SIZE];
    private final Planes planes = new Planes();
    private final List<Actor> actors;
    private final int horizon;
    private final List<Integer> pictures;
    private final List<PlacedCel> cels;
    private final List<PlacedCel> laterCels;
    private final boolean isMenuOrTitle;

    private Scenery(int room, Planes bare, List<Integer> pictures) {
        this.room = room;
        this.pictures = pictures;
        copy(bare, bare::visual);
        actors = List.of();
        horizon = Floor.USUAL_HORIZON;
        cels = List.of();
        laterCels = List.of();
        isMenuOrTitle = false;
    }

    private Scenery(Player player) {
        GameState state = player.remote().state();
        Scene scene = player.remote().scene();
        room = player.room();
        copy(scene.planes, scene::colour);
        actors = IntStream.range(0, state.objectCount())
                .mapToObj(state::object)
                .filter(ScreenObject::isOnStage)
                .map(it -> new Actor(
                        it.number,
                        Areas.between(new Point(it.x, it.y + 1 - it.height), new Point(it.x + it.width, it.y + 1))))
                .toList();
        horizon = state.terrain.horizon;
        pictures = IntStream.range(0, state.pictureLog.count())
                .filter(entry -> state.pictureLog.get(entry, 0) != PictureLog.CEL)
                .mapToObj(entry -> state.pictureLog.get(entry, 1))
                .toList();
        RoomCels found = new RoomCels(player.build().compiled().facts(), state);
        cels = found.shown();
        laterCels = found.later();
        isMenuOrTitle = state.ego().isOnStage()
                ? isCursor(player.build().compiled().game(), state.ego().view)
                : !state.inputEnabled;
    }

    public static Scenery blank(int room) {
        Planes black = new Planes();
        black.clear(Ega.BLACK);
        return new Scenery(room, black, List.of());
    }

    public static Scenery of(Player player) {
        return new Scenery(player);
    }

    /** Captures a room as a new game finds it; or, if the room is left at once, the bare picture of its number. */
    public static Scenery onEntry(Build build, int room) {
        return settle(build, room)
                .map(Scenery::of)
                .orElseGet(() -> ofPicture(build.compiled().game(), room));
    }

    /** Plays to the moment of {@link #onEntry}. In a room that is left at once, only the room's number is set. */
    public static Player enter(Build build, int room) {
        Player player = settle(build, room).orElseGet(() -> new Player(build, Audio.SILENT));
        player.remote().state().variables.set(Variables.ROOM, room);
        return player;
    }

    /** Plays a room's first cycles, and stops before one that leaves it; empty if the very first does. */
    private static Optional<Player> settle(Build build, int room) {
        Player player = new Player(withoutScenes(build, room), Audio.SILENT);
        player.goToRoom(room);
        Runnable toStart = player.mark();
        for (int stayed = 0; stayed < CYCLES_TO_SETTLE; stayed++) {
            player.remote().runCycle();
            if (player.room() != room) {
                toStart.run();
                IntStream.range(0, stayed).forEach(cycle -> player.remote().runCycle());
                return stayed == 0 ? Optional.empty() : Optional.of(player);
            }
        }
        return Optional.of(player);
    }

    /** A scene that began on arrival would move things from where the author put them. */
    private static Build withoutScenes(Build build, int room) {
        ThingsFile file = build.compiled().things().room(room);
        List<Zone> others =
                file.zones().stream().filter(zone -> !zone.reaction().isScene()).toList();
        return others.equals(file.zones()) || build.hasErrors()
                ? build
                : build.next(build.project().withThings(OptionalInt.of(room), file.withZones(others)));
    }

    private static Scenery ofPicture(Game game, int number) {
        Bytes picture = game.pictures().get(number);
        if (picture == null) {
            return blank(number);
        }
        return new Scenery(number, Drawing.planes(picture, game.version()), List.of(number));
    }

    /** A view of a single cel can't walk or turn, so as ego it marks a choice. */
    private static boolean isCursor(Game game, int view) {
        return PlacedCel.celOf(game, view, 0, 1).isEmpty()
                && PlacedCel.celOf(game, view, 1, 0).isEmpty();
    }

    private void copy(Planes bare, IntBinaryOperator colour) {
        System.arraycopy(bare.words(), 0, planes.words(), 0, planes.words().length);
        for (int at = 0; at < Planes.SIZE; at++) {
            colours[at] = (byte) colour.applyAsInt(at % Planes.WIDTH, at / Planes.WIDTH);
        }
    }

    public int room() {
        return room;
    }

    /** A pixel's colour, with the sprites in place. */
    public int colour(int pixel) {
        return colours[pixel];
    }

    /** A pixel's priority in the picture alone; 0 to 3 are the control colours. */
    public int priority(int pixel) {
        return planes.priority(pixel % Planes.WIDTH, pixel / Planes.WIDTH);
    }

    /** The sprites besides ego, and the cels added to the picture, from back to front. */
    public List<PlacedCel> cels() {
        return cels;
    }

    /** The cels that the room's logic shows only at other moments. */
    public List<PlacedCel> laterCels() {
        return laterCels;
    }

    /** Where ego can walk from where it stands; or anywhere, if it is not on the floor. */
    public List<Point> walkable() {
        Floor floor = new Floor(planes, horizon, new Floor.Ego(Floor.Ego.USUAL_WIDTH, 1, true));
        return areaOf(new Shape.OnObject(0))
                .map(ego -> floor.reachableFrom(new Point(ego.left(), ego.bottom() - 1)))
                .filter(places -> !places.isEmpty())
                .orElseGet(() -> floor.places().toList());
    }

    /** Whether ego is only a cursor; or is away, and no command is taken. */
    boolean isMenuOrTitle() {
        return isMenuOrTitle;
    }

    Planes planes() {
        return planes;
    }

    int horizon() {
        return horizon;
    }

    /** The numbers of the picture and of those laid over it. */
    List<Integer> pictures() {
        return pictures;
    }

    public List<Actor> actors() {
        return actors;
    }

    /** The actor at a pixel. Of several, the smallest wins, since it would otherwise be out of reach. */
    public Optional<Actor> actorAt(Point pixel) {
        return actors.stream()
                .filter(actor -> Areas.contains(actor.box(), pixel))
                .min(Comparator.comparingInt(actor -> Areas.size(actor.box())));
    }

    /** Where a shape is in this picture, if it is in it. */
    public Optional<Shape.Area> areaOf(Shape shape) {
        if (shape instanceof Shape.Area area) {
            return Optional.of(area);
        }
        return actors.stream()
                .filter(actor -> shape.equals(new Shape.OnObject(actor.object())))
                .map(Actor::box)
                .findFirst();
    }

    public int egoWidth() {
        return areaOf(new Shape.OnObject(0))
                .map(box -> box.right() - box.left())
                .orElse(USUAL_EGO_WIDTH);
    }

    /** The spot that puts the middle of ego's feet on a pixel. */
    public Point spotAround(Point pixel) {
        return new Point(Math.max(0, Math.min(pixel.x() - egoWidth() / 2, Planes.WIDTH - egoWidth())), pixel.y());
    }
}
