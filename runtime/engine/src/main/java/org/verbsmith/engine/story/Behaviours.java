package org.verbsmith.engine.story;

import org.verbsmith.engine.pack.Deed;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.pack.Stock;
import org.verbsmith.engine.parser.Sentence;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.Items;
import org.verbsmith.engine.state.Variables;

/** What things do when the player acts on them. Each deed's method says whether the things had anything to do with it. */
final class Behaviours {
    private final Pack pack;
    private final GameState state;
    private final Tables tables;
    private final Whereabouts where;
    private final Director director;
    private final Replies replies;

    Behaviours(Pack pack, GameState state, Tables tables, Whereabouts where, Director director) {
        this.pack = pack;
        this.state = state;
        this.tables = tables;
        this.where = where;
        this.director = director;
        replies = new Replies(pack, tables, where);
    }

    /** False if the sentence is left to the game. */
    boolean answer(Sentence sentence) {
        Order order = new Order(pack, tables, where, sentence);
        if (order.isBeyondUs || order.first == 0) {
            return sentence.size() == 1 && order.deed == Deed.LOOK && lookAround();
        }
        int reply = replies.to(order);
        if (perform(order, reply)) {
            return true;
        }
        if (reply != Pack.ABSENT) {
            director.react(reply);
            return true;
        }
        return field(order.first, Tables.THING_KIND) != Tables.UNSTATED && refuse(order);
    }

    private boolean perform(Order order, int reply) {
        int first = order.first;
        int second = order.second;
        return switch (order.deed) {
            case NOTHING -> false;
            case LOOK -> look(first, reply);
            case TAKE -> take(first);
            case DROP -> second == 0 ? drop(first) : put(first, second);
            case PUT -> second != 0 && put(first, second);
            case OPEN -> open(first, second);
            case CLOSE -> close(first);
            case UNLOCK -> unlock(first, second);
            case TALK -> talk(first);
            case GIVE -> second == 0 ? give(first, characterHere()) : give(first, second) || give(second, first);
            case USE ->
                second == 0 ? use(first, reply) : reply == Pack.ABSENT ? useOn(first, second) : unlocks(first, second);
        };
    }

    private boolean refuse(Order order) {
        int character = order.second == 0 ? characterHere() : order.second;
        return switch (order.deed) {
            case LOOK -> say(Stock.NOTHING_SPECIAL, order.first, 0);
            case TAKE -> say(Stock.FIXED, order.first, 0);
            case DROP -> say(Stock.NOT_CARRIED, order.first, 0);
            case PUT -> say(Stock.NO_ROOM, order.first, 0);
            case TALK -> say(Stock.SILENT, order.first, 0);
            case GIVE, USE ->
                isCharacter(character)
                        && (order.deed == Deed.GIVE || order.second != 0)
                        && say(Stock.NOT_WANTED, order.first, character);
            default -> false;
        };
    }

    private boolean lookAround() {
        String lying = where.labelsIn(0);
        String text = join(
                director.expand(tables.roomDescription()),
                lying.isEmpty() ? "" : tables.text(Stock.LIES_HERE, lying, ""));
        director.say(text);
        return !text.isEmpty();
    }

    private boolean look(int thing, int reply) {
        String text = reply == Pack.ABSENT ? "" : director.textOf(reply);
        if (text.isEmpty()) {
            text = director.expand(field(thing, Tables.THING_DESCRIPTION));
        }
        if (where.opens(thing)) {
            text = join(text, tables.text(where.isShut(thing) ? Stock.IS_SHUT : Stock.IS_OPEN, thing, 0));
        }
        text = join(text, contents(thing));
        if (!text.isEmpty() && reply != Pack.ABSENT) {
            director.addEffectsOf(reply);
        }
        director.say(text);
        return !text.isEmpty();
    }

    private boolean take(int thing) {
        if (where.isMovable(thing) && where.isCarried(thing)) {
            return say(Stock.ALREADY_CARRIED, thing, 0);
        }
        if (isForbidden(thing)) {
            return true;
        }
        if (!where.isMovable(thing)) {
            return false;
        }
        if (isCharacter(where.holderOf(thing))) {
            return say(Stock.KEPT, thing, where.holderOf(thing));
        }
        return succeed(Deed.TAKE, Stock.TAKEN, thing, 0, () -> where.moveToRoom(thing, Items.CARRIED));
    }

    private boolean drop(int thing) {
        return where.isMovable(thing)
                && where.isCarried(thing)
                && succeed(
                        Deed.DROP,
                        Stock.DROPPED,
                        thing,
                        0,
                        () -> where.moveToRoom(thing, state.variables.get(Variables.ROOM)));
    }

    private boolean put(int thing, int holder) {
        int holds = field(holder, Tables.THING_HOLDS);
        if (!where.isMovable(thing) || holds == Tables.NOWHERE || where.contains(thing, holder)) {
            return false;
        }
        if (where.isShut(holder)) {
            return say(Stock.IS_SHUT, holder, 0);
        }
        if (!where.isCarried(thing) && isCharacter(where.holderOf(thing))) {
            return say(Stock.KEPT, thing, where.holderOf(thing));
        }
        return (!where.isCarried(thing) && isForbidden(thing))
                || succeed(
                        Deed.PUT,
                        holds == Tables.IN ? Stock.PUT_IN : Stock.PUT_ON,
                        thing,
                        holder,
                        () -> where.moveInto(thing, holder));
    }

    private boolean open(int thing, int tool) {
        if (!where.opens(thing) || !where.isShut(thing)) {
            return where.opens(thing) && say(Stock.IS_OPEN, thing, 0);
        }
        int key = isLocked(thing) ? field(thing, Tables.THING_UNLOCKER) : 0;
        if (isForbidden(thing) || (isLocked(thing) && staysLocked(thing, tool))) {
            return true;
        }
        int unlocking = key == 0 ? Pack.ABSENT : replies.after(Deed.UNLOCK, thing, key);
        int opening = replies.after(Deed.OPEN, thing, key);
        state.numbers.set(field(thing, Tables.THING_LOCKED), false);
        state.numbers.set(field(thing, Tables.THING_OPEN), true);
        String own = join(textOf(unlocking), textOf(opening));
        String stock = tables.text(key == 0 ? Stock.OPENED : Stock.UNLOCKED_AND_OPENED, thing, key);
        director.say(join(own.isEmpty() ? stock : own, contents(thing)));
        addEffectsOf(unlocking);
        addEffectsOf(opening);
        return true;
    }

    private boolean close(int thing) {
        if (!where.opens(thing) || where.isShut(thing)) {
            return where.opens(thing) && say(Stock.IS_SHUT, thing, 0);
        }
        if (isLocked(thing) && field(thing, Tables.THING_UNLOCKER) == 0) {
            return say(Stock.STUCK, thing, 0);
        }
        return succeed(
                Deed.CLOSE, Stock.CLOSED, thing, 0, () -> state.numbers.set(field(thing, Tables.THING_OPEN), false));
    }

    private boolean unlock(int thing, int tool) {
        if (!isLocked(thing)) {
            return where.opens(thing) && say(Stock.IS_NOT_LOCKED, thing, 0);
        }
        return isForbidden(thing)
                || staysLocked(thing, tool)
                || succeed(
                        Deed.UNLOCK,
                        Stock.UNLOCKED,
                        thing,
                        field(thing, Tables.THING_UNLOCKER),
                        () -> state.numbers.set(field(thing, Tables.THING_LOCKED), false));
    }

    private boolean talk(int thing) {
        int conversation = field(thing, Tables.THING_TALK);
        if (conversation >= 0) {
            int reply = replies.after(Deed.TALK, thing, 0);
            director.say(textOf(reply));
            addEffectsOf(reply);
            director.talk(conversation);
        }
        return conversation >= 0;
    }

    private boolean give(int thing, int character) {
        if (!isCharacter(character) || !where.isMovable(thing) || !where.isCarried(thing)) {
            return false;
        }
        for (int wanted = 1; wanted <= tables.lastThing(); wanted++) {
            if (field(wanted, Tables.THING_TRADE_FOR) == thing && where.holderOf(wanted) == character) {
                int reply = replies.after(Deed.GIVE, thing, character);
                where.moveInto(thing, character);
                director.give(wanted);
                return report(reply, tables.text(Stock.TRADED, thing, wanted));
            }
        }
        return false;
    }

    /** The author's reply to a plain use comes before opening or talking, which have verbs of their own. */
    private boolean use(int thing, int reply) {
        int worked = field(thing, Tables.THING_WORKS);
        if (worked == 0) {
            return reply == Pack.ABSENT && (where.isShut(thing) ? open(thing, 0) : close(thing) || talk(thing));
        }
        return isForbidden(thing)
                || succeed(Deed.USE, Stock.WORKED, thing, 0, () -> {
                    toggle(field(thing, Tables.THING_ON));
                    toggle(field(worked, where.opens(worked) ? Tables.THING_OPEN : Tables.THING_ON));
                });
    }

    private boolean useOn(int thing, int target) {
        return unlocks(thing, target)
                || give(thing, target)
                || put(thing, target)
                || (isLocked(target) && open(target, thing));
    }

    private boolean unlocks(int key, int thing) {
        return field(thing, Tables.THING_UNLOCKER) == key && where.isShut(thing) && open(thing, key);
    }

    /** If so, it says why. */
    private boolean staysLocked(int thing, int tool) {
        int key = field(thing, Tables.THING_UNLOCKER);
        if (key == 0) {
            return say(Stock.STUCK, thing, 0);
        }
        if (tool != 0 && tool != key) {
            return say(Stock.WRONG_KEY, thing, tool);
        }
        return !where.isCarried(key)
                && say(tool == 0 ? Stock.IS_LOCKED : Stock.NOT_CARRIED, tool == 0 ? thing : key, 0);
    }

    /** If so, the owner objects. */
    private boolean isForbidden(int thing) {
        int owner = field(thing, Tables.THING_OWNER);
        if (owner == 0 || state.numbers.isSet(field(thing, Tables.THING_RELEASED)) || !where.isHere(owner)) {
            return false;
        }
        String objection = director.expand(field(thing, Tables.THING_OBJECTION));
        director.say(objection.isEmpty() ? tables.text(Stock.OWNED, thing, owner) : objection);
        return true;
    }

    /** A reply's condition is about how things stood before the change. */
    private boolean succeed(Deed deed, Stock stock, int thing, int other, Runnable change) {
        int reply = replies.after(deed, thing, other);
        change.run();
        return report(reply, tables.text(stock, thing, other));
    }

    private boolean report(int reply, String usual) {
        director.say(textOf(reply).isEmpty() ? usual : textOf(reply));
        addEffectsOf(reply);
        return true;
    }

    private boolean say(Stock stock, int first, int second) {
        director.say(tables.text(stock, first, second));
        return true;
    }

    private String contents(int holder) {
        String labels = where.labelsIn(holder);
        Stock stock = isCharacter(holder)
                ? Stock.CARRIES
                : field(holder, Tables.THING_HOLDS) == Tables.ON ? Stock.HOLDS_ON : Stock.HOLDS_IN;
        return labels.isEmpty() ? "" : tables.text(stock, tables.label(holder), labels);
    }

    private int characterHere() {
        int thing = tables.lastThing();
        while (thing > 0 && !(isCharacter(thing) && where.isHere(thing))) {
            thing--;
        }
        return thing;
    }

    private boolean isCharacter(int thing) {
        return thing != 0 && field(thing, Tables.THING_KIND) == Tables.CHARACTER;
    }

    private boolean isLocked(int thing) {
        return state.numbers.isSet(field(thing, Tables.THING_LOCKED));
    }

    private void toggle(int number) {
        state.numbers.set(number, !state.numbers.isSet(number));
    }

    private String textOf(int reply) {
        return reply == Pack.ABSENT ? "" : director.textOf(reply);
    }

    private void addEffectsOf(int reply) {
        if (reply != Pack.ABSENT) {
            director.addEffectsOf(reply);
        }
    }

    private int field(int thing, int field) {
        return tables.field(thing, field);
    }

    private static String join(String first, String second) {
        return first.isEmpty() || second.isEmpty() ? first + second : first + " " + second;
    }
}
