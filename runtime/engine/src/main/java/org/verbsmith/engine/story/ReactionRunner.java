package org.verbsmith.engine.story;

import java.util.ArrayList;
import java.util.List;
import org.verbsmith.engine.dialog.Dialogs;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.pack.StoryRecords.ConversationFields;
import org.verbsmith.engine.pack.StoryRecords.EffectFields;
import org.verbsmith.engine.pack.StoryRecords.LineFields;
import org.verbsmith.engine.pack.StoryRecords.ReactionFields;
import org.verbsmith.engine.pack.StoryRecords.ThingFields;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.Items;
import org.verbsmith.engine.state.Variables;

/**
 * Carries out reactions and conversations a step at a time, since a window or a called logic may come between any two.
 */
final class ReactionRunner {

    /** A limit, since a cycle of lines with no choice in it would never give control back to the player. */
    private static final int MOST_UNASKED_LINES = 200;

    private final Pack pack;
    private final GameState state;
    private final StoryData data;
    private final ThingLocations locations;
    private final Story.Services services;
    private final Arithmetic arithmetic;
    private final Dialogs dialogs;
    private final Scenes scenes;
    private final List<String> texts = new ArrayList<>();
    private final List<Integer> speakers = new ArrayList<>();
    private final List<Integer> effects = new ArrayList<>();
    private int conversation;
    private int lines;
    private int unasked;
    /** The effect that changes room once all else is done, or absent. */
    private int leaving;

    /** The effect that has just changed room, or absent. */
    private int arriving;

    ReactionRunner(
            Pack pack,
            GameState state,
            StoryData data,
            ThingLocations locations,
            Dialogs dialogs,
            Scenes scenes,
            Story.Services services) {
        this.scenes = scenes;
        this.pack = pack;
        this.state = state;
        this.data = data;
        this.locations = locations;
        this.dialogs = dialogs;
        this.services = services;
        arithmetic = new Arithmetic(pack, state);
    }

    void reset() {
        texts.clear();
        speakers.clear();
        effects.clear();
        lines = Pack.ABSENT;
        leaving = Pack.ABSENT;
    }

    void say(String text) {
        say(text, Pack.ABSENT);
    }

    private void say(String text, int speaker) {
        if (!text.isEmpty()) {
            texts.add(text);
            speakers.add(speaker);
        }
    }

    void addEffect(int effect) {
        effects.add(effect);
    }

    /** Called once a new room's logic has run. Puts ego where the effect that led there wants it. */
    void arrive() {
        if (arriving != Pack.ABSENT
                && pack.field(arriving, EffectFields.VALUE) == state.variables.get(Variables.ROOM)
                && pack.field(arriving, EffectFields.X) >= 0) {
            services.placeEgo(pack.field(arriving, EffectFields.X), pack.field(arriving, EffectFields.Y));
        }
        forgetArrival();
    }

    void forgetArrival() {
        arriving = Pack.ABSENT;
    }

    /** Returns a reaction's text, with its % codes filled in. */
    String textOf(int reaction) {
        return expand(pack.field(reaction, ReactionFields.TEXT));
    }

    String expand(int text) {
        return services.expand(pack.text(text));
    }

    void react(int reaction) {
        say(textOf(reaction), pack.field(reaction, ReactionFields.SPEAKER));
        addEffectsOf(reaction);
    }

    void addEffectsOf(int reaction) {
        int list = pack.field(reaction, ReactionFields.EFFECTS);
        for (int index = 0; index < pack.size(list); index++) {
            effects.add(pack.entry(list, index));
        }
    }

    void talk(int index) {
        conversation = data.conversation(index);
        lines = pack.field(conversation, ConversationFields.START);
    }

    /** Shows the next text, or runs the next effect, line, room change or part of a scene. Returns false when done. */
    boolean step() {
        if (!texts.isEmpty()) {
            services.tell(texts.remove(0), speakers.remove(0));
        } else if (!effects.isEmpty()) {
            perform(effects.remove(0));
        } else if (lines != Pack.ABSENT) {
            converse();
        } else if (leaving != Pack.ABSENT) {
            arriving = leaving;
            leaving = Pack.ABSENT;
            services.goTo(pack.field(arriving, EffectFields.VALUE));
        } else {
            return stepScene();
        }
        return true;
    }

    private boolean stepScene() {
        int effect = scenes.next();
        if (effect == Pack.ABSENT) {
            unasked = 0;
            return false;
        }
        perform(effect);
        return true;
    }

    private void perform(int effect) {
        int value = pack.field(effect, EffectFields.VALUE);
        if (state.numbers.isSet(pack.field(effect, EffectFields.SPENT))) {
            return;
        }
        state.numbers.set(pack.field(effect, EffectFields.SPENT), true);
        switch (pack.field(effect, EffectFields.KIND)) {
            case StoryData.SUM -> arithmetic.perform(value);
            case StoryData.SET -> state.flags.set(value);
            case StoryData.RESET -> state.flags.reset(value);
            case StoryData.GIVE -> give(value);
            case StoryData.TAKE -> locations.moveToRoom(value, 0);
            case StoryData.CALL -> services.call(value);
            case StoryData.TALK -> talk(value);
            case StoryData.SAY -> say(expand(value), pack.field(effect, EffectFields.DETAIL));
            case StoryData.SCENE -> scenes.start(value);
            case StoryData.RESUME -> {
                conversation = data.conversation(value);
                lines = pack.field(effect, EffectFields.DETAIL);
            }
            default -> leaving = effect;
        }
    }

    void give(int thing) {
        locations.moveToRoom(thing, Items.CARRIED);
        state.numbers.set(data.field(thing, ThingFields.RELEASED), true);
    }

    private void converse() {
        int candidates = lines;
        lines = Pack.ABSENT;
        ChoiceDialog choices = new ChoiceDialog(dialogs, pack.text(pack.field(conversation, ConversationFields.TITLE)));
        for (int index = 0; index < pack.size(candidates) && unasked < MOST_UNASKED_LINES; index++) {
            int line = pack.entry(candidates, index);
            if (state.numbers.isSet(pack.field(line, LineFields.SPENT))
                    || !locations.allowsReaction(pack.field(line, LineFields.REACTION))) {
                continue;
            }
            if (pack.field(line, LineFields.LABEL) != Pack.ABSENT) {
                choices.add(expand(pack.field(line, LineFields.LABEL)), () -> {
                    unasked = 0;
                    speak(line);
                });
            } else if (choices.isEmpty()) {
                unasked++;
                speak(line);
                return;
            }
        }
        choices.open("say");
    }

    private void speak(int line) {
        state.numbers.set(pack.field(line, LineFields.SPENT), true);
        react(pack.field(line, LineFields.REACTION));
        lines = pack.field(line, LineFields.NEXT);
    }
}
