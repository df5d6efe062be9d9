package org.verbsmith.engine.story;

import org.verbsmith.engine.pack.Mask;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.pack.StoryRecords.DoorFields;
import org.verbsmith.engine.picture.Planes;
import org.verbsmith.engine.stage.Direction;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.ScreenObject;

/** Notices the player steering ego into a thing that leads to another room. */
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
            if (covers(door, x, y) && locations.isHere(thing) && !locations.isShut(thing)) {
                return thing;
            }
        }
        return 0;
    }

    private boolean covers(int door, int x, int y) {
        if (pack.field(door, DoorFields.OBJECT) < 0) {
            return Mask.covers(pack, door, DoorFields.MASK, x, y);
        }
        return state.object(pack.field(door, DoorFields.OBJECT)).covers(x, y);
    }
}
