package org.verbsmith.engine.story;

import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.pack.StoryRecords.EffectFields;
import org.verbsmith.engine.sound.SoundPlayer;
import org.verbsmith.engine.stage.Direction;
import org.verbsmith.engine.stage.Route;
import org.verbsmith.engine.stage.Stage;
import org.verbsmith.engine.state.Flags;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.ScreenObject;
import org.verbsmith.engine.state.Variables;

/**
 * Performs a scene's effects on the stage and the speaker, a cycle at a time. Each method takes what it returned in the
 * cycle before, or {@link #DONE} at first, and returns {@link #DONE} when it has finished.
 */
final class Acting {
    static final int DONE = 0;

    private static final int CYCLES_A_CEL = 4;

    // A walker that makes no headway looks for another way, and in the end stays where it is.
    private static final int STILL_BEFORE_NEW_PLAN = 6;
    private static final int STILL_BEFORE_GIVING_UP = 20;

    private final Pack pack;
    private final GameState state;
    private final Stage stage;
    private final SoundPlayer sounds;
    private final StoryData data;
    private final ThingSprites sprites;

    /** The walk that the stage's route is for. A route is not saved, so it may have to be found again. */
    private int planned;

    Acting(Pack pack, GameState state, Stage stage, SoundPlayer sounds, StoryData data, ThingSprites sprites) {
        this.pack = pack;
        this.state = state;
        this.stage = stage;
        this.sounds = sounds;
        this.data = data;
        this.sprites = sprites;
    }

    static boolean performs(int kind) {
        return kind >= StoryData.WALK;
    }

    void forgetRoute() {
        planned = Pack.ABSENT;
    }

    void stopEgo() {
        turn(state.ego(), Direction.NONE);
    }

    int perform(int effect, int time) {
        int kind = pack.field(effect, EffectFields.KIND);
        int value = pack.field(effect, EffectFields.VALUE);
        int thing = pack.field(effect, EffectFields.ACTOR);
        switch (kind) {
            case StoryData.WAIT -> {
                return pause(value, time);
            }
            case StoryData.PLAY, StoryData.START_SOUND -> {
                return play(value, kind == StoryData.PLAY, time);
            }
            case StoryData.SHOW, StoryData.HIDE -> {
                sprites.reveal(thing, kind == StoryData.SHOW);
                return DONE;
            }
            default -> {
                return move(effect, kind, thing, time);
            }
        }
    }

    /** An effect on someone who isn't on the stage is passed over. */
    private int move(int effect, int kind, int thing, int time) {
        ScreenObject actor = sprites.objectOf(thing);
        if (actor == null || !actor.isOnStage()) {
            return DONE;
        }
        if (kind == StoryData.ANIMATE) {
            return animate(actor, effect, time);
        }
        int result = kind == StoryData.WALK
                ? walk(actor, effect, time)
                : face(actor, pack.field(effect, EffectFields.VALUE));
        sprites.remember(thing, actor);
        return result;
    }

    /** Time counts in fortieths of a second, which is the shortest cycle, so a pause is as long at any speed. */
    private int pause(int fortieths, int time) {
        return time >= fortieths ? DONE : time + Math.max(1, 2 * state.variables.get(Variables.CYCLE_DELAY));
    }

    private int play(int sound, boolean waits, int time) {
        if (time == DONE) {
            sounds.play(sound, SoundPlayer.NO_FLAG);
        }
        return waits && sounds.isPlaying() ? 1 : DONE;
    }

    /** Time is one more than the cycles in which the actor has made no headway. */
    private int walk(ScreenObject actor, int effect, int time) {
        Route route = stage.route();
        int still = time != DONE && actor.stuck ? time : 0;
        if (time == DONE) {
            actor.motion = ScreenObject.Motion.NORMAL;
            stage.setUpdating(actor, true);
            stage.reposition(actor, actor.x, actor.y);
        }
        if (time == DONE || planned != effect || still == STILL_BEFORE_NEW_PLAN || route.hasLost(actor)) {
            planned = effect;
            route.plan(actor, pack.field(effect, EffectFields.X), pack.field(effect, EffectFields.Y));
        }
        boolean hasLeftRoom = time != DONE && state.flags.isSet(Flags.NEW_ROOM);
        int direction = hasLeftRoom || still == STILL_BEFORE_GIVING_UP ? Direction.NONE : route.directionFor(actor);
        turn(actor, direction);
        actor.cycling = direction != Direction.NONE;
        if (!actor.cycling) {
            stage.views.setCel(actor, 0);
        }
        return actor.cycling ? still + 1 : DONE;
    }

    private int face(ScreenObject actor, int loop) {
        if (loop < actor.loopCount) {
            stage.views.setLoop(actor, loop);
            stage.drawnObjects.refresh(actor);
        }
        return DONE;
    }

    /** Time counts cycles. The cel is set in each, since many games reset ego's while it stands. */
    private int animate(ScreenObject actor, int effect, int time) {
        if (time == DONE) {
            state.numbers.set(data.scenePose(), actor.view << Byte.SIZE | actor.loop);
        }
        pose(actor, pack.field(effect, EffectFields.VALUE), pack.field(effect, EffectFields.DETAIL));
        int cel = time / CYCLES_A_CEL;
        boolean isOver = cel >= actor.celCount;
        if (isOver) {
            int before = state.numbers.get(data.scenePose());
            state.numbers.set(data.scenePose(), 0);
            pose(actor, before >> Byte.SIZE, before & 0xFF);
        }
        stage.views.setCel(actor, isOver ? 0 : cel);
        stage.drawnObjects.refresh(actor);
        // The cycle's end would otherwise show the next cel.
        actor.cycleCounter = 2;
        return isOver ? DONE : time + 1;
    }

    private void pose(ScreenObject actor, int view, int loop) {
        if (stage.views.setView(actor, view)) {
            stage.views.setLoop(actor, Math.min(loop, actor.loopCount - 1));
        }
    }

    private void turn(ScreenObject actor, int direction) {
        actor.direction = direction;
        if (actor.isEgo()) {
            state.variables.set(Variables.EGO_DIRECTION, direction);
        }
    }
}
