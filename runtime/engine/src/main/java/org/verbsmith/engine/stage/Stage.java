package org.verbsmith.engine.stage;

import org.jspecify.annotations.Nullable;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.picture.Planes;
import org.verbsmith.engine.screen.Screen;
import org.verbsmith.engine.state.CallStack;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.RandomNumbers;
import org.verbsmith.engine.state.ScreenObject;
import org.verbsmith.engine.state.Variables;

/** The picture and the objects in it, as logic directs them. */
public final class Stage {
    public final DrawnObjects drawnObjects;
    public final ObjectViews views;
    public final MotionPlanner motionPlanner;
    public final PicturePainter picturePainter;

    private final GameState state;
    private final StandingRules standingRules;
    private final Animator animator;
    private final Planes planes;
    private @Nullable Route route;

    public Stage(Pack pack, GameState state, Screen screen, CallStack calls, RandomNumbers random) {
        this.state = state;
        this.planes = screen.scene.planes;
        this.drawnObjects = new DrawnObjects(state, screen);
        this.views = new ObjectViews(pack, state.terrain, calls);
        this.motionPlanner = new MotionPlanner(state, drawnObjects, random);
        this.standingRules = new StandingRules(state, screen.scene, drawnObjects, calls);
        this.picturePainter = new PicturePainter(pack, state, screen, views, standingRules, calls);
        this.animator = new Animator(state, drawnObjects, views, standingRules, motionPlanner);
    }

    public void animate() {
        animator.animate();
    }

    public void draw(ScreenObject object) {
        if (object.drawn || !views.hasView(object)) {
            return;
        }
        views.checkLoop(object);
        object.updating = true;
        standingRules.settle(object);
        object.place(object.x, object.y);
        object.drawn = true;
        object.skipsCel = false;
        if (object.animated) {
            drawnObjects.add(object);
        }
    }

    public void erase(ScreenObject object) {
        if (object.isOnStage()) {
            drawnObjects.remove(object);
        }
        object.drawn = false;
    }

    public void setUpdating(ScreenObject object, boolean updating) {
        if (object.updating != updating) {
            object.updating = updating;
            if (object.isOnStage()) {
                drawnObjects.refresh(object);
            }
        }
    }

    public void reposition(ScreenObject object, int x, int y) {
        object.x = x;
        object.y = y;
        object.skipsMove = true;
        standingRules.settle(object);
    }

    /** Moves an object at once. One that is drawn lands on the nearest place where it may stand. */
    public void place(ScreenObject object, int x, int y) {
        if (object.isOnStage()) {
            erase(object);
            object.place(x, y);
            boolean updating = object.updating;
            draw(object);
            setUpdating(object, updating);
        } else {
            object.place(x, y);
        }
    }

    /** The one route, made on first use: its map takes 10 KB, which a game that nobody is led through can save. */
    public Route route() {
        if (route == null) {
            route = new Route(state, planes);
        }
        return route;
    }

    public void unanimateAll() {
        drawnObjects.clear();
        for (int number = 0; number < state.objectCount(); number++) {
            state.object(number).animated = false;
            state.object(number).drawn = false;
        }
    }

    /** Clears the stage, and puts ego at the edge opposite the one that it left by. */
    public void leaveRoom() {
        drawnObjects.clear();
        for (int number = 0; number < state.objectCount(); number++) {
            state.object(number).leaveRoom();
        }
        state.terrain.leaveRoom();
        ScreenObject ego = state.ego();
        Edge edge = Edge.ofCode(state.variables.get(Variables.EGO_EDGE));
        if (edge == Edge.TOP) {
            ego.y = Planes.HEIGHT - 1;
        } else if (edge == Edge.RIGHT) {
            ego.x = 0;
        } else if (edge == Edge.BOTTOM) {
            ego.y = state.terrain.horizon + 1;
        } else if (edge == Edge.LEFT) {
            ego.x = Planes.WIDTH - ego.width;
        }
        state.variables.set(Variables.EGO_EDGE, Edge.NO_CODE);
    }

    /** Rebuilds the planes and the drawn objects from the game state, after a restore or a change of pack. */
    public void rebuild() {
        drawnObjects.clear();
        picturePainter.replayLog();
        for (int number = 0; number < state.objectCount(); number++) {
            ScreenObject object = state.object(number);
            if (object.hasView) {
                views.rebind(object);
            }
            if (object.isOnStage()) {
                drawnObjects.add(object);
            }
        }
    }
}
