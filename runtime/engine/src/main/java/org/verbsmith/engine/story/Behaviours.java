package org.verbsmith.engine.story;

import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.pack.StockText;
import org.verbsmith.engine.pack.StoryRecords.ThingFields;
import org.verbsmith.engine.pack.VerbKind;
import org.verbsmith.engine.parser.Sentence;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.Items;
import org.verbsmith.engine.state.Variables;

/** What things do when the player acts on them. Each verb's method returns whether it answered the command. */
final class Behaviours {
    private final Pack pack;
    private final GameState state;
    private final StoryData data;
    private final ThingLocations locations;
    private final ReactionRunner runner;
    private final Replies replies;
    private final Outcomes outcomes;
    private final Locks locks;
    private final Doors doors;

    Behaviours(
            Pack pack, GameState state, StoryData data, ThingLocations locations, ReactionRunner runner, Doors doors) {
        this.doors = doors;
        this.pack = pack;
        this.state = state;
        this.data = data;
        this.locations = locations;
        this.runner = runner;
        replies = new Replies(pack, data, locations);
        outcomes = new Outcomes(state, data, locations, runner, replies);
        locks = new Locks(state, data, locations, runner, replies, outcomes);
    }

    /** Answers a sentence. Returns false if the sentence is left to the game. */
    boolean answer(Sentence sentence) {
        ThingCommand command = new ThingCommand(pack, data, locations, sentence);
        if (command.isUnsupported || command.first == 0) {
            return sentence.size() == 1 && command.verbKind == VerbKind.LOOK && lookAround();
        }
        int reply = replies.to(command);
        if (perform(command, reply)) {
            return true;
        }
        if (reply != Pack.ABSENT) {
            runner.react(reply);
            return true;
        }
        return data.field(command.first, ThingFields.KIND) != StoryData.UNSTATED && refuse(command);
    }

    private boolean perform(ThingCommand command, int reply) {
        int first = command.first;
        int second = command.second;
        return switch (command.verbKind) {
            case NOTHING -> false;
            case LOOK -> look(first, reply);
            case TAKE -> take(first);
            case DROP -> second == 0 ? drop(first) : put(first, second);
            case PUT -> second != 0 && (locks.fitsLock(first, second) || put(first, second));
            case OPEN -> passThrough(first) || locks.open(first, second);
            case CLOSE -> locks.close(first);
            case UNLOCK -> locks.unlock(first, second);
            case TALK -> talk(first);
            case GIVE ->
                second == 0
                        ? give(first, characterHere())
                        : give(first, second) || give(second, first) || locks.fitsLock(first, second);
            case USE ->
                second == 0
                        ? use(first, reply)
                        : reply == Pack.ABSENT ? useOn(first, second) : locks.unlocks(first, second);
        };
    }

    /** Takes ego through a door that isn't shut. Returns false for any other thing. */
    boolean passThrough(int thing) {
        int wayOut = doors.wayThrough(thing);
        if (wayOut == Pack.ABSENT || locations.isShut(thing)) {
            return false;
        }
        if (!outcomes.isForbidden(thing)) {
            runner.addEffect(wayOut);
            outcomes.report(replies.after(VerbKind.USE, thing, 0), "");
        }
        return true;
    }

    private boolean refuse(ThingCommand command) {
        int character = command.second == 0 ? characterHere() : command.second;
        return switch (command.verbKind) {
            case LOOK -> outcomes.say(StockText.NOTHING_SPECIAL, command.first, 0);
            case TAKE -> outcomes.say(StockText.FIXED, command.first, 0);
            case DROP -> outcomes.say(StockText.NOT_CARRIED, command.first, 0);
            case PUT -> outcomes.say(StockText.NO_ROOM, command.first, 0);
            case TALK -> outcomes.say(StockText.SILENT, command.first, 0);
            case GIVE, USE ->
                locations.isCharacter(character)
                        && (command.verbKind == VerbKind.GIVE || command.second != 0)
                        && outcomes.say(StockText.NOT_WANTED, command.first, character);
            default -> false;
        };
    }

    private boolean lookAround() {
        String lying = locations.labelsIn(0);
        String text = Outcomes.join(
                runner.expand(data.roomDescription()),
                lying.isEmpty() ? "" : data.text(StockText.LIES_HERE, lying, ""));
        runner.say(text);
        return !text.isEmpty();
    }

    private boolean look(int thing, int reply) {
        String text = reply == Pack.ABSENT ? "" : runner.textOf(reply);
        if (text.isEmpty()) {
            text = runner.expand(data.field(thing, ThingFields.DESCRIPTION));
        }
        if (locations.opens(thing)) {
            text = Outcomes.join(
                    text, data.text(locations.isShut(thing) ? StockText.IS_SHUT : StockText.IS_OPEN, thing, 0));
        }
        text = Outcomes.join(text, outcomes.contents(thing));
        if (!text.isEmpty() && reply != Pack.ABSENT) {
            runner.addEffectsOf(reply);
        }
        runner.say(text);
        return !text.isEmpty();
    }

    private boolean take(int thing) {
        if (locations.isMovable(thing) && locations.isCarried(thing)) {
            return outcomes.say(StockText.ALREADY_CARRIED, thing, 0);
        }
        if (outcomes.isForbidden(thing)) {
            return true;
        }
        if (!locations.isMovable(thing)) {
            return false;
        }
        if (locations.isCharacter(locations.holderOf(thing))) {
            return outcomes.say(StockText.KEPT, thing, locations.holderOf(thing));
        }
        return outcomes.succeed(
                VerbKind.TAKE, StockText.TAKEN, thing, 0, () -> locations.moveToRoom(thing, Items.CARRIED));
    }

    private boolean drop(int thing) {
        return locations.isMovable(thing)
                && locations.isCarried(thing)
                && outcomes.succeed(
                        VerbKind.DROP,
                        StockText.DROPPED,
                        thing,
                        0,
                        () -> locations.moveToRoom(thing, state.variables.get(Variables.ROOM)));
    }

    private boolean put(int thing, int holder) {
        int holds = data.field(holder, ThingFields.HOLDS);
        if (!locations.isMovable(thing) || holds == StoryData.NOWHERE || locations.contains(thing, holder)) {
            return false;
        }
        if (locations.isShut(holder)) {
            return outcomes.say(StockText.IS_SHUT, holder, 0);
        }
        if (!locations.isCarried(thing) && locations.isCharacter(locations.holderOf(thing))) {
            return outcomes.say(StockText.KEPT, thing, locations.holderOf(thing));
        }
        return (!locations.isCarried(thing) && outcomes.isForbidden(thing))
                || outcomes.succeed(
                        VerbKind.PUT,
                        holds == StoryData.IN ? StockText.PUT_IN : StockText.PUT_ON,
                        thing,
                        holder,
                        () -> locations.moveInto(thing, holder));
    }

    private boolean talk(int thing) {
        int conversation = data.field(thing, ThingFields.CONVERSATION);
        if (conversation >= 0) {
            int reply = replies.after(VerbKind.TALK, thing, 0);
            runner.say(outcomes.textOf(reply));
            outcomes.addEffectsOf(reply);
            runner.talk(conversation);
        }
        return conversation >= 0;
    }

    private boolean give(int thing, int character) {
        if (!locations.isCharacter(character) || !locations.isMovable(thing) || !locations.isCarried(thing)) {
            return false;
        }
        for (int wanted = 1; wanted <= data.lastThing(); wanted++) {
            if (data.field(wanted, ThingFields.TRADE_FOR) == thing && locations.holderOf(wanted) == character) {
                int reply = replies.after(VerbKind.GIVE, thing, character);
                locations.moveInto(thing, character);
                runner.give(wanted);
                return outcomes.report(reply, data.text(StockText.TRADED, thing, wanted));
            }
        }
        return false;
    }

    /** Uses a thing alone. The author's reply takes precedence over opening or talking, which have their own verbs. */
    private boolean use(int thing, int reply) {
        if (passThrough(thing)) {
            return true;
        }
        int worked = data.field(thing, ThingFields.WORKS);
        if (worked == 0) {
            return reply == Pack.ABSENT
                    && (locations.isShut(thing) ? locks.open(thing, 0) : locks.close(thing) || talk(thing));
        }
        return outcomes.isForbidden(thing)
                || outcomes.succeed(VerbKind.USE, StockText.WORKED, thing, 0, () -> {
                    toggle(data.field(thing, ThingFields.ON));
                    toggle(data.field(worked, locations.opens(worked) ? ThingFields.OPEN : ThingFields.ON));
                });
    }

    private boolean useOn(int thing, int target) {
        return locks.unlocks(thing, target)
                || give(thing, target)
                || put(thing, target)
                || replyToHandingOver(thing, target)
                || (locks.isLocked(target) && locks.open(target, thing));
    }

    /** Runs the author's reply to giving or putting, since "use X on Y" can mean either. */
    private boolean replyToHandingOver(int thing, int target) {
        int reply = locations.isCarried(thing) ? replies.between(VerbKind.GIVE, thing, target) : Pack.ABSENT;
        reply = reply != Pack.ABSENT ? reply : replies.between(VerbKind.PUT, thing, target);
        if (reply != Pack.ABSENT) {
            runner.react(reply);
        }
        return reply != Pack.ABSENT;
    }

    private int characterHere() {
        int thing = data.lastThing();
        while (thing > 0 && !(locations.isCharacter(thing) && locations.isHere(thing))) {
            thing--;
        }
        return thing;
    }

    private void toggle(int number) {
        state.numbers.set(number, !state.numbers.isSet(number));
    }
}
