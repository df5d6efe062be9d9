package org.verbsmith.core.export.pack;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.project.CompiledProject;
import org.verbsmith.core.project.text.TextFaults;
import org.verbsmith.core.things.Effect;
import org.verbsmith.core.things.Operation;
import org.verbsmith.core.things.Things;
import org.verbsmith.engine.pack.Header;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.pack.StoryRecords.EffectFields;
import org.verbsmith.engine.pack.StoryRecords.SceneFields;
import org.verbsmith.engine.pack.StoryRecords.SpeakerFields;
import org.verbsmith.engine.story.StoryData;

/** Writes effects, the scenes that hold them, and who speaks. */
final class EffectTables {
    private static final Pattern NO_CODE = Pattern.compile("\\\\|%(?![vswgo]\\d)");
    private static final int MILLISECONDS_A_FORTIETH = 25;
    private static final int NONE = -1;

    private final PackBuffer buffer;
    private final Things things;
    private final ThingIndex index;
    private final SumTables sums;
    private final CelImages images;
    private final List<String> conversations;
    private final List<Integer> scenes = new ArrayList<>();
    private final Map<String, Integer> namesakes = new HashMap<>();

    EffectTables(PackBuffer buffer, CompiledProject compiled, ThingIndex index, SumTables sums, CelImages images) {
        this.buffer = buffer;
        this.things = compiled.things();
        this.index = index;
        this.sums = sums;
        this.images = images;
        conversations = List.copyOf(compiled.conversations().keySet());
    }

    /** Writes a text, escaping backslashes and any percent sign that starts no code, so that they show as written. */
    int text(String text) {
        return text.isEmpty() ? Pack.ABSENT : buffer.text(NO_CODE.matcher(text).replaceAll("\\\\$0"));
    }

    /** A conversation's place in the list, or -1 if there is none of that name. */
    int placeOf(String conversation) {
        return conversations.indexOf(conversation);
    }

    /** Writes who speaks; absent for nobody. A thing lends its label and its portrait. */
    int speaker(String name, Optional<Integer> portrait) {
        if (name.isEmpty() && portrait.isEmpty()) {
            return Pack.ABSENT;
        }
        String label = things.entries()
                .filter(entry -> entry.name().equals(name))
                .map(things::labelOf)
                .min(Comparator.comparing(name::equals))
                .map(found -> found.substring(0, 1).toUpperCase(Locale.ROOT) + found.substring(1))
                .filter(capitalised -> TextFaults.unshowable(capitalised).isEmpty())
                .orElse(name);
        return buffer.record(SpeakerFields.COUNT)
                .set(SpeakerFields.NAME, buffer.text(label))
                .set(
                        SpeakerFields.PORTRAIT,
                        images.portrait(portrait.or(things.behaviourOf(name).staging()::portrait)))
                .write();
    }

    /** Writes a scene, and returns the effect that starts it. {@code key} identifies the scene in saves. */
    int scene(List<Integer> effects, String key) {
        int scene = buffer.record(SceneFields.COUNT)
                .set(SceneFields.EFFECTS, buffer.list(effects, Integer::intValue))
                .set(SceneFields.PROGRESS, sums.hidden("scene " + key + " " + namesakes.merge(key, 1, Integer::sum), 0))
                .write();
        scenes.add(scene);
        return effect(StoryData.SCENE, scene).write();
    }

    /** Writes the list of all scenes, and gives the header their depth if there are any. */
    int scenes() {
        buffer.set(Header.SCENE_DEPTH, scenes.isEmpty() ? Pack.ABSENT : sums.hidden("scene depth", 0));
        return buffer.list(scenes, Integer::intValue);
    }

    /** Writes the effect that takes a conversation up again. Its detail, the lines that may follow, is set later. */
    int resumption(String conversation) {
        return effect(StoryData.RESUME, placeOf(conversation)).write();
    }

    /** {@code key} identifies the effect in saves. */
    int write(Operation operation, String key) {
        return record(operation, key).write();
    }

    private RecordWriter record(Operation operation, String key) {
        if (operation instanceof Operation.Sum sum) {
            return effect(StoryData.SUM, sums.write(sum.statement()))
                    .set(EffectFields.SPENT, sum.once() ? sums.hidden(key, 0) : Pack.ABSENT);
        } else if (operation instanceof Operation.Switch flag) {
            return effect(flag.on() ? StoryData.SET : StoryData.RESET, flag.flag());
        } else if (operation instanceof Operation.Transfer transfer) {
            return effect(transfer.toPlayer() ? StoryData.GIVE : StoryData.TAKE, index.id(transfer.thing()));
        } else if (operation instanceof Operation.Call call) {
            return effect(StoryData.CALL, call.logic());
        } else if (operation instanceof Operation.Talk talk) {
            return effect(StoryData.TALK, placeOf(talk.conversation()));
        } else if (operation instanceof Operation.GoTo way) {
            return at(effect(StoryData.GO, way.room()), way.arrival());
        }
        return recordInScene(operation);
    }

    private RecordWriter recordInScene(Operation operation) {
        if (operation instanceof Operation.Walk walk) {
            return at(acted(StoryData.WALK, walk.actor(), 0), Optional.of(walk.place()));
        } else if (operation instanceof Operation.Face face) {
            return acted(StoryData.FACE, face.actor(), face.loop());
        } else if (operation instanceof Operation.Wait pause) {
            return effect(StoryData.WAIT, (int) pause.time().toMillis() / MILLISECONDS_A_FORTIETH);
        } else if (operation instanceof Operation.Animate animate) {
            return acted(StoryData.ANIMATE, animate.actor(), animate.view()).set(EffectFields.DETAIL, animate.loop());
        } else if (operation instanceof Operation.Reveal reveal) {
            return acted(reveal.shown() ? StoryData.SHOW : StoryData.HIDE, reveal.actor(), 0);
        } else if (operation instanceof Operation.Play play) {
            return effect(play.waits() ? StoryData.PLAY : StoryData.START_SOUND, play.sound());
        }
        Operation.Say say = (Operation.Say) operation;
        return effect(StoryData.SAY, text(say.text()))
                .set(EffectFields.DETAIL, speaker(say.speaker(), Optional.empty()));
    }

    private RecordWriter acted(int kind, String actor, int value) {
        return effect(kind, value).set(EffectFields.ACTOR, actor.equals(Effect.EGO) ? StoryData.EGO : index.id(actor));
    }

    private static RecordWriter at(RecordWriter effect, Optional<Point> place) {
        return effect.set(EffectFields.X, place.map(Point::x).orElse(NONE))
                .set(EffectFields.Y, place.map(Point::y).orElse(NONE));
    }

    private RecordWriter effect(int kind, int value) {
        return at(buffer.record(EffectFields.COUNT), Optional.empty())
                .set(EffectFields.KIND, kind)
                .set(EffectFields.VALUE, value)
                .set(EffectFields.DETAIL, 0)
                .set(EffectFields.ACTOR, StoryData.EGO)
                .set(EffectFields.SPENT, Pack.ABSENT);
    }
}
