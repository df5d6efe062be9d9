package org.verbsmith.engine.stage;

import org.jspecify.annotations.Nullable;
import org.verbsmith.engine.host.Fault;
import org.verbsmith.engine.picture.Pixels;
import org.verbsmith.engine.picture.Planes;
import org.verbsmith.engine.screen.Scene;
import org.verbsmith.engine.state.CallStack;
import org.verbsmith.engine.state.Flags;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.ScreenObject;

/** Where an object may stand. */
final class StandingRules {
    static final int TOP_PRIORITY = 15;

    private static final int WALL = 0;
    private static final int BLOCK = 1;
    private static final int SIGNAL = 2;
    private static final int WATER = 3;

    /** By the time its legs are this long, the spiral search has covered the picture from any start. */
    private static final int LONGEST_LEG = 2 * 256;

    private final GameState state;
    private final Scene scene;
    private final DrawnObjects drawnObjects;
    private final CallStack calls;
    private boolean moving;

    StandingRules(GameState state, Scene scene, DrawnObjects drawnObjects, CallStack calls) {
        this.state = state;
        this.scene = scene;
        this.drawnObjects = drawnObjects;
        this.calls = calls;
    }

    /**
     * Notes whether objects are moving. Sprites hide the water under them, but Sierra lifts updating ones meanwhile.
     */
    void setMoving(boolean moving) {
        this.moving = moving;
    }

    boolean canStand(ScreenObject object) {
        return collision(object) == null && passesControlLines(object);
    }

    /** Moves the object along a widening spiral to the first place where it can stand. */
    void settle(ScreenObject object) {
        if (object.y <= state.terrain.horizon && !object.ignoresHorizon) {
            object.y = state.terrain.horizon + 1;
        }
        if (isInBounds(object) && canStand(object)) {
            return;
        }
        int startX = object.x;
        int startY = object.y;
        for (int length = 1; length < LONGEST_LEG; length++) {
            int sign = (length & 1) == 1 ? -1 : 1;
            if (search(object, sign, 0, length) || search(object, 0, -sign, length)) {
                return;
            }
        }
        calls.report(Fault.NO_ROOM_FOR_OBJECT, object.number);
        object.x = startX;
        object.y = startY;
    }

    /** Tries the places along one leg of the spiral that are in the picture. If none will do, the object ends at its end. */
    private boolean search(ScreenObject object, int stepX, int stepY, int length) {
        int startX = object.x;
        int startY = object.y;
        if (stepX == 0 ? fitsAcross(object) : fitsDown(object)) {
            int way = stepX + stepY;
            int start = stepX == 0 ? startY : startX;
            int lowest = stepX == 0
                    ? Math.max(Math.max(0, object.height - 1), object.ignoresHorizon ? 0 : state.terrain.horizon + 1)
                    : 0;
            int highest = stepX == 0 ? Planes.HEIGHT - 1 : Planes.WIDTH - object.width;
            int step = Math.max(1, way > 0 ? lowest - start : start - highest);
            int last = Math.min(length, way > 0 ? highest - start : start - lowest);
            int stride = stepY * Planes.WIDTH + stepX;
            int hopeless = hopelessControls(object);
            int[] words = scene.planes.words();
            while (step <= last) {
                if (hopeless != 0) {
                    step = firstHopeful(words, startY * Planes.WIDTH + startX, stride, step, last, hopeless);
                    if (step > last) {
                        break;
                    }
                }
                object.x = startX + step * stepX;
                object.y = startY + step * stepY;
                ScreenObject other = collision(object);
                if (other == null && passesControlLines(object)) {
                    return true;
                }
                step += other == null ? 1 : stepsToClear(object, other, stepX, stepY);
            }
        }
        object.x = startX + stepX * length;
        object.y = startY + stepY * length;
        return false;
    }

    /** The first step, from one on, whose pixel has none of some control values; or one beyond the last. */
    private static int firstHopeful(int[] words, int origin, int stride, int from, int last, int hopeless) {
        int step = from;
        for (int at = origin + step * stride;
                step <= last && (hopeless >> (Pixels.get(words, at) >> 4) & 1) != 0;
                at += stride) {
            step++;
        }
        return step;
    }

    /** How far an object must go one way before it may no longer collide with another. */
    private static int stepsToClear(ScreenObject object, ScreenObject other, int stepX, int stepY) {
        if (stepX != 0) {
            return 1 + (stepX > 0 ? other.x + other.width - object.x : object.x + object.width - other.x);
        }
        // Every row on the far side from where the object was counts as a collision.
        boolean headsBeyond = stepY > 0 ? object.previousY < other.previousY : object.previousY > other.previousY;
        return headsBeyond ? Planes.HEIGHT : 1 + Math.abs(other.y - object.y);
    }

    /**
     * Returns a bit for each control value that rules a place out if it lies under the object's left end. This quick
     * test matters since the spiral can be 25,000 steps long.
     */
    private int hopelessControls(ScreenObject object) {
        if (object.width == 0
                || (object.fixedPriority ? object.priority : state.terrain.band(Planes.HEIGHT - 1)) == TOP_PRIORITY) {
            return 0;
        }
        return object.onlyOnWater ? ~(1 << WATER) : barringControls(object);
    }

    private static int barringControls(ScreenObject object) {
        return 1 << WALL | (object.ignoresBlocks ? 0 : 1 << BLOCK);
    }

    private boolean isInBounds(ScreenObject object) {
        return fitsAcross(object) && fitsDown(object);
    }

    private static boolean fitsAcross(ScreenObject object) {
        return object.x >= 0 && object.x + object.width <= Planes.WIDTH;
    }

    private boolean fitsDown(ScreenObject object) {
        return object.y >= 0
                && object.y - object.height >= -1
                && object.y < Planes.HEIGHT
                && (object.ignoresHorizon || object.y > state.terrain.horizon);
    }

    private @Nullable ScreenObject collision(ScreenObject object) {
        if (object.ignoresObjects) {
            return null;
        }
        for (int index = 0; index < drawnObjects.size(); index++) {
            ScreenObject other = drawnObjects.get(index);
            if (other != object
                    && !other.ignoresObjects
                    && object.x + object.width >= other.x
                    && object.x <= other.x + other.width
                    && baselinesMeet(object, other)) {
                return other;
            }
        }
        return null;
    }

    private static boolean baselinesMeet(ScreenObject object, ScreenObject other) {
        return object.y == other.y
                || (object.y > other.y && object.previousY < other.previousY)
                || (object.y < other.y && object.previousY > other.previousY);
    }

    private boolean passesControlLines(ScreenObject object) {
        if (!object.fixedPriority) {
            object.priority = state.terrain.band(object.y);
        }
        boolean passes = true;
        boolean onWater = false;
        boolean onSignal = false;
        if (object.priority != TOP_PRIORITY) {
            int y = Math.max(0, Math.min(object.y, Planes.HEIGHT - 1));
            int barring = barringControls(object);
            int[] words = scene.planes.words();
            int seen = 0;
            for (int at = y * Planes.WIDTH + object.x, end = at + object.width;
                    at < end && (seen & barring) == 0;
                    at++) {
                seen |= 1 << (Pixels.get(words, at) >> 4);
            }
            onSignal = (seen & 1 << SIGNAL) != 0;
            onWater = (seen & ~(1 << WALL | 1 << WATER)) == 0 && !isWaterHidden(object.x, object.x + object.width, y);
            passes = (seen & barring) == 0 && (onWater ? !object.onlyOnLand : !object.onlyOnWater);
        }
        if (object.isEgo()) {
            state.flags.set(Flags.EGO_ON_WATER, onWater);
            state.flags.set(Flags.EGO_ON_SIGNAL, onSignal);
        }
        return passes;
    }

    private boolean isWaterHidden(int left, int right, int y) {
        boolean hidden = false;
        int before = moving ? DrawnObjects.FIRST_UPDATING_ORDER : Integer.MAX_VALUE;
        for (int x = scene.hasSpriteOver(left, right, y) ? left : right; x < right && !hidden; x++) {
            hidden = scene.isCovered(x, y, WATER + 1, before);
        }
        return hidden;
    }
}
