package org.verbsmith.engine.story;

import org.verbsmith.engine.pack.Header;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.pack.StoryRecords.EffectFields;
import org.verbsmith.engine.pack.StoryRecords.SceneFields;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.Numbers;

/**
 * Steps through the reactions whose effects take time. All progress is kept in numbers, so a save made halfway goes on
 * from there. Scenes form a stack, since one may start a conversation whose lines are scenes too.
 */
final class Scenes {
    private static final int STEP_BITS = 8;
    private static final int STEP_MASK = (1 << STEP_BITS) - 1;

    private final Pack pack;
    private final Numbers numbers;
    private final StoryData data;
    private final Acting acting;

    Scenes(Pack pack, GameState state, StoryData data, Acting acting) {
        this.pack = pack;
        this.numbers = state.numbers;
        this.data = data;
        this.acting = acting;
    }

    /** Starts a scene, unless it is running. Of scenes that start together, the first runs first. */
    void start(int scene) {
        if (progress(scene) != 0 || depth() == STEP_MASK) {
            return;
        }
        int level = depth() + 1;
        setDepth(level);
        for (; level > 1 && hasNotBegun(at(level - 1)); level--) {
            setProgress(at(level - 1), level << STEP_BITS);
        }
        setProgress(scene, level << STEP_BITS);
        acting.stopEgo();
    }

    /** Acts out this cycle's share of the top scene. Returns its next effect that takes no time, or absent. */
    int next() {
        while (depth() > 0) {
            int scene = at(depth());
            int effect = scene == Pack.ABSENT ? Pack.ABSENT : pack.entry(effects(scene), step(scene));
            if (effect == Pack.ABSENT) {
                // Another build of the game has dropped the scene, or shortened it.
                end(scene);
            } else if (!Acting.performs(pack.field(effect, EffectFields.KIND))) {
                advance(scene);
                return effect;
            } else if (act(effect)) {
                advance(scene);
            } else {
                break;
            }
        }
        return Pack.ABSENT;
    }

    void abandon() {
        while (depth() > 0) {
            end(at(depth()));
        }
    }

    /** Returns whether the effect is done. */
    private boolean act(int effect) {
        int time = acting.perform(effect, numbers.get(data.sceneTime()));
        numbers.set(data.sceneTime(), time);
        return time == Acting.DONE;
    }

    private void advance(int scene) {
        setProgress(scene, progress(scene) + 1);
        if (step(scene) == pack.size(effects(scene))) {
            end(scene);
        }
    }

    private void end(int scene) {
        if (scene != Pack.ABSENT) {
            setProgress(scene, 0);
        }
        numbers.set(data.sceneTime(), Acting.DONE);
        setDepth(depth() - 1);
    }

    private int at(int level) {
        int scenes = data.scenes();
        for (int index = 0; index < pack.size(scenes); index++) {
            if (progress(pack.entry(scenes, index)) >> STEP_BITS == level) {
                return pack.entry(scenes, index);
            }
        }
        return Pack.ABSENT;
    }

    private boolean hasNotBegun(int scene) {
        return scene != Pack.ABSENT && step(scene) == 0 && !numbers.isSet(data.sceneTime());
    }

    private int effects(int scene) {
        return pack.field(scene, SceneFields.EFFECTS);
    }

    private int step(int scene) {
        return progress(scene) & STEP_MASK;
    }

    private int progress(int scene) {
        return numbers.get(pack.field(scene, SceneFields.PROGRESS));
    }

    private void setProgress(int scene, int progress) {
        numbers.set(pack.field(scene, SceneFields.PROGRESS), progress);
    }

    private int depth() {
        return numbers.get(pack.header(Header.SCENE_DEPTH));
    }

    private void setDepth(int depth) {
        numbers.set(pack.header(Header.SCENE_DEPTH), depth);
    }
}
