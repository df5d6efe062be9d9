package org.verbsmith.engine.story;

import org.jspecify.annotations.Nullable;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.pack.StoryRecords.EntryFields;
import org.verbsmith.engine.pack.StoryRecords.ThingFields;
import org.verbsmith.engine.stage.Direction;
import org.verbsmith.engine.stage.Stage;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.ScreenObject;

/** Draws the things that have a view of their own, while they are there. */
final class ThingSprites {
    private static final int CYCLES_A_CEL = 4;

    private final Pack pack;
    private final GameState state;
    private final Stage stage;
    private final StoryData data;
    private final ThingLocations locations;

    ThingSprites(Pack pack, GameState state, Stage stage, StoryData data, ThingLocations locations) {
        this.pack = pack;
        this.state = state;
        this.stage = stage;
        this.data = data;
        this.locations = locations;
    }

    void update() {
        int entries = data.entries();
        for (int index = 0; index < pack.size(entries); index++) {
            int entry = pack.entry(entries, index);
            if (pack.field(entry, EntryFields.VIEW) >= 0) {
                update(entry, state.object(pack.field(entry, EntryFields.OBJECT)));
            } else if (pack.field(entry, EntryFields.OBJECT) >= 0
                    && locations.isHidden(pack.field(entry, EntryFields.THING))) {
                stage.erase(state.object(pack.field(entry, EntryFields.OBJECT)));
            }
        }
    }

    /** The screen object of ego, or of a thing in this room. */
    @Nullable
    ScreenObject objectOf(int thing) {
        if (thing == StoryData.EGO) {
            return state.ego();
        }
        int entry = entryOf(thing);
        return entry == Pack.ABSENT ? null : state.object(pack.field(entry, EntryFields.OBJECT));
    }

    /** Shows or hides ego, or a thing in every room. */
    void reveal(int thing, boolean shown) {
        if (thing != StoryData.EGO) {
            state.numbers.set(data.field(thing, ThingFields.HIDDEN), !shown);
            update();
        }
        ScreenObject object = objectOf(thing);
        boolean isFigure =
                thing != StoryData.EGO && object != null && pack.field(entryOf(thing), EntryFields.VIEW) >= 0;
        if (object == null || isFigure) {
            return;
        }
        if (!shown) {
            stage.erase(object);
        } else if (object.hasView) {
            stage.draw(object);
        }
    }

    /** Keeps where a scene has left a thing, for when it is drawn again. */
    void remember(int thing, ScreenObject object) {
        int entry = entryOf(thing);
        if (entry != Pack.ABSENT) {
            state.numbers.set(pack.field(entry, EntryFields.PLACE), object.x << Byte.SIZE | object.y);
            state.numbers.set(pack.field(entry, EntryFields.LOOP), object.loop);
        }
    }

    private int entryOf(int thing) {
        int entries = data.entries();
        for (int index = 0; index < pack.size(entries); index++) {
            int entry = pack.entry(entries, index);
            if (pack.field(entry, EntryFields.THING) == thing
                    && pack.field(entry, EntryFields.OBJECT) >= 0
                    && locations.allows(pack.field(entry, EntryFields.CONDITION))) {
                return entry;
            }
        }
        return Pack.ABSENT;
    }

    /** Erases the things' sprites, so that the next update draws them as the new build has them. */
    void eraseAll() {
        int entries = data.entries();
        for (int index = 0; index < pack.size(entries); index++) {
            if (pack.field(pack.entry(entries, index), EntryFields.VIEW) >= 0) {
                stage.erase(state.object(pack.field(pack.entry(entries, index), EntryFields.OBJECT)));
            }
        }
    }

    /** Draws or erases one thing. Once it is drawn, logic may move it or give it another view. */
    private void update(int entry, ScreenObject object) {
        int thing = pack.field(entry, EntryFields.THING);
        if (!locations.allows(pack.field(entry, EntryFields.CONDITION)) || !locations.isAtHome(thing)) {
            stage.erase(object);
        } else if (!object.isOnStage()) {
            setUp(object, entry);
            showState(object, thing);
            stage.draw(object);
            // Drawing moves the object off any wall, but a door belongs on one.
            place(object, entry);
            object.priority = state.terrain.band(object.y);
            stage.views.setCel(object, 0);
            stage.drawnObjects.refresh(object);
        } else if (object.view == pack.field(entry, EntryFields.VIEW)) {
            showState(object, thing);
        }
        if (object.isOnStage() && object.direction == Direction.NONE) {
            // Keep the object from stepping: even a step of no length would move it off the wall.
            object.stepCounter = 2;
        }
    }

    private void setUp(ScreenObject object, int entry) {
        object.animate();
        object.ignoresHorizon = true;
        object.ignoresBlocks = true;
        object.ignoresObjects = true;
        // A thing that walks turns as ego does, and keeps its legs still until it walks.
        boolean walks = pack.field(entry, EntryFields.PLACE) != Pack.ABSENT;
        object.fixedLoop = !walks;
        object.cycling = !walks;
        object.cycleTime = CYCLES_A_CEL;
        object.loop = 0;
        object.cel = 0;
        place(object, entry);
        stage.views.setView(object, pack.field(entry, EntryFields.VIEW));
        stage.views.setLoop(
                object, Math.min(state.numbers.get(pack.field(entry, EntryFields.LOOP)), object.loopCount - 1));
    }

    private void place(ScreenObject object, int entry) {
        int number = pack.field(entry, EntryFields.PLACE);
        if (number == Pack.ABSENT) {
            object.place(pack.field(entry, EntryFields.X), pack.field(entry, EntryFields.Y));
        } else {
            object.place(state.numbers.get(number) >> Byte.SIZE, state.numbers.get(number) & 0xFF);
        }
    }

    private void showState(ScreenObject object, int thing) {
        int number = data.field(thing, locations.opens(thing) ? ThingFields.OPEN : ThingFields.ON);
        int loop = Math.min(state.numbers.isSet(number) ? 1 : 0, object.loopCount - 1);
        if (number != Pack.ABSENT && object.loop != loop) {
            stage.views.setLoop(object, loop);
            if (object.isOnStage()) {
                stage.drawnObjects.refresh(object);
            }
        }
    }
}
