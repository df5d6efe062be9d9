package org.verbsmith.engine.story;

import org.verbsmith.engine.pack.Mask;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.pack.PointingRecords.MaskFields;
import org.verbsmith.engine.pack.StoryRecords.DoorFields;
import org.verbsmith.engine.picture.Planes;
import org.verbsmith.engine.stage.Direction;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.ScreenObject;

/** The places of this room that lead to another. */
final class Doors {
    /** How far ahead of ego's feet a door counts, since a wall or the horizon usually keeps them short of it. */
    private static final int REACH = 5;

    private final Pack pack;
    private final GameState state;
    private final StoryData data;
    private final ThingLocations locations;

    Doors(Pack pack, GameState state, StoryData data, ThingLocations locations) {
        this.pack = pack;
        this.state = state;
        this.data = data;
        this.locations = locations;
    }

    /** The door, not shut, that ego is walking into; or 0. */
    int ahead() {
        ScreenObject ego = state.ego();
        if (ego.direction == Direction.NONE || !ego.isOnStage()) {
            return 0;
        }
        int x = Math.max(0, Math.min(ego.centreX() + Direction.stepX(ego.direction) * REACH, Planes.WIDTH - 1));
        int y = Math.min(ego.y + Direction.stepY(ego.direction) * REACH, Planes.HEIGHT - 1);
        int doors = data.doors();
        for (int index = 0; index < pack.size(doors); index++) {
            int door = pack.entry(doors, index);
            int thing = pack.field(door, DoorFields.THING);
            if (covers(door, x, y) && applies(door) && locations.isHere(thing) && !locations.isShut(thing)) {
                return thing;
            }
        }
        return 0;
    }

    /** The effect that takes ego through a thing, by the nearest of its places; absent if it is no door here. */
    int wayThrough(int thing) {
        int nearest = Pack.ABSENT;
        int doors = data.doors();
        for (int index = 0; index < pack.size(doors); index++) {
            int door = pack.entry(doors, index);
            if (pack.field(door, DoorFields.THING) == thing
                    && applies(door)
                    && (nearest == Pack.ABSENT || distance(door) < distance(nearest))) {
                nearest = door;
            }
        }
        return nearest == Pack.ABSENT ? Pack.ABSENT : pack.field(nearest, DoorFields.WAY_OUT);
    }

    private boolean applies(int door) {
        return locations.allows(pack.field(door, DoorFields.CONDITION));
    }

    /** From ego's feet to the middle of the door's foot. */
    private int distance(int door) {
        int number = pack.field(door, DoorFields.OBJECT);
        int x = number >= 0
                ? state.object(number).centreX()
                : (pack.field(door, DoorFields.MASK + MaskFields.LEFT)
                                + pack.field(door, DoorFields.MASK + MaskFields.RIGHT))
                        / 2;
        int y = number >= 0 ? state.object(number).y : pack.field(door, DoorFields.MASK + MaskFields.BOTTOM);
        return Math.abs(x - state.ego().centreX()) + Math.abs(y - state.ego().y);
    }

    private boolean covers(int door, int x, int y) {
        if (pack.field(door, DoorFields.OBJECT) < 0) {
            return Mask.covers(pack, door, DoorFields.MASK, x, y);
        }
        return state.object(pack.field(door, DoorFields.OBJECT)).covers(x, y);
    }
}
