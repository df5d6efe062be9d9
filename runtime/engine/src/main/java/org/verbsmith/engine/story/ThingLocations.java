package org.verbsmith.engine.story;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.verbsmith.engine.pack.Header;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.pack.StockText;
import org.verbsmith.engine.pack.StoryRecords.EntryFields;
import org.verbsmith.engine.pack.StoryRecords.NameFields;
import org.verbsmith.engine.pack.StoryRecords.NumberFields;
import org.verbsmith.engine.pack.StoryRecords.ReactionFields;
import org.verbsmith.engine.pack.StoryRecords.ThingFields;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.Variables;

/** Where each thing is, and what to call it there. */
public final class ThingLocations {
    private final Pack pack;
    private final GameState state;
    private final StoryData data;
    private final IntPredicate holds;

    /** {@code holds} evaluates the condition at an address of the pack. */
    public ThingLocations(Pack pack, GameState state, IntPredicate holds) {
        this.pack = pack;
        this.state = state;
        this.data = new StoryData(pack, state);
        this.holds = holds;
    }

    /** Whether a thing is still where the author drew it. A thing with no behaviour always is. */
    public boolean isAtHome(int thing) {
        int holder = data.exists() ? data.field(thing, ThingFields.HOLDER) : Pack.ABSENT;
        return holder == Pack.ABSENT
                ? !isHidden(thing)
                : (isInRoom(thing) && holderOf(thing) == withKey(pack.field(holder, NumberFields.START)));
    }

    /** Whether a thing is within reach and not carried. A thing with no behaviour always is. */
    public boolean isListed(int thing) {
        boolean isFixed = !data.exists() || data.field(thing, ThingFields.HOLDER) == Pack.ABSENT;
        return isFixed ? !isHidden(thing) : isInRoom(thing);
    }

    /** The things within reach that the picker offers: all if nouns are resolved, or else only the movable ones. */
    public int[] thingsToOffer() {
        int[] found = new int[data.exists() ? data.lastThing() : 0];
        int count = 0;
        for (int thing = 1; thing <= found.length; thing++) {
            boolean wanted = resolves() ? isHere(thing) : isMovable(thing) && isInRoom(thing);
            if (wanted) {
                found[count++] = thing;
            }
        }
        return Arrays.copyOf(found, count);
    }

    /** Whether the picker drops a word group in favour of the names of {@link #thingsToOffer}. */
    public boolean standsFor(int group) {
        return resolves() && data.namesAThing(group) && data.position(group) == StoryData.NOWHERE;
    }

    /** The shortest name of a thing that fits none of the others, or else its label. */
    public int nameOf(int thing, int[] others) {
        int names = data.field(thing, ThingFields.NAMES);
        int index = 0;
        while (index < pack.size(names) - 1 && fitsAnother(pack.entry(names, index), thing, others)) {
            index++;
        }
        return pack.entry(names, index);
    }

    /** Whether a word does no more than join two things, as "on" and "with" do and "under" doesn't. */
    public boolean joinsThings(int group) {
        int position = data.position(group);
        return position != StoryData.NOWHERE && position != StoryData.BESIDE;
    }

    public boolean resolves() {
        return pack.hasFeature(Header.RESOLVES_THINGS);
    }

    boolean isCarried(int thing) {
        int item = data.field(thing, ThingFields.ITEM);
        return item != StoryData.NO_ITEM && state.items.isCarried(item);
    }

    boolean isHidden(int thing) {
        return thing != 0 && data.exists() && state.numbers.isSet(data.field(thing, ThingFields.HIDDEN));
    }

    boolean isMovable(int thing) {
        return data.field(thing, ThingFields.KIND) == StoryData.ITEM;
    }

    boolean isCharacter(int thing) {
        return thing != 0 && data.field(thing, ThingFields.KIND) == StoryData.CHARACTER;
    }

    /** Whether a thing is within reach: carried, or in the room and not shut away. */
    public boolean isHere(int thing) {
        return isCarried(thing) || isInRoom(thing);
    }

    /** Whether a thing is in any of the places, given as bits. */
    boolean isIn(int thing, int places) {
        return isCarried(thing)
                ? (places & StoryData.INVENTORY) != 0
                : (places & StoryData.ROOM) != 0 && isInRoom(thing);
    }

    boolean opens(int thing) {
        return data.field(thing, ThingFields.OPEN) != Pack.ABSENT;
    }

    boolean isShut(int thing) {
        return opens(thing) && !state.numbers.isSet(data.field(thing, ThingFields.OPEN));
    }

    /** The thing that holds or carries this one, or 0. Logic that moves an item takes it out of its holder. */
    int holderOf(int thing) {
        if (isMovable(thing) && state.items.room(data.field(thing, ThingFields.ITEM)) != StoryData.HELD) {
            return 0;
        }
        return withKey(state.numbers.get(data.field(thing, ThingFields.HOLDER)));
    }

    /** Whether one thing holds another at any depth. The search is bounded: another build's save can leave a cycle. */
    boolean contains(int container, int content) {
        int outer = holderOf(content);
        for (int depth = 0; outer != 0 && outer != container && depth < data.lastThing(); depth++) {
            outer = holderOf(outer);
        }
        return outer == container;
    }

    void moveToRoom(int thing, int room) {
        state.items.move(data.field(thing, ThingFields.ITEM), room);
    }

    void moveInto(int thing, int holder) {
        moveToRoom(thing, StoryData.HELD);
        state.numbers.set(data.field(thing, ThingFields.HOLDER), data.field(holder, ThingFields.KEY));
    }

    boolean allowsReaction(int reaction) {
        return allows(pack.field(reaction, ReactionFields.CONDITION));
    }

    boolean allows(int condition) {
        return condition == Pack.ABSENT || holds.test(condition);
    }

    /** The labels of what is in a holder, or with 0 of the items that have been left lying. */
    String labelsIn(int holder) {
        StringBuilder others = new StringBuilder();
        String last = "";
        for (int thing = 1; thing <= data.lastThing(); thing++) {
            if (holderOf(thing) == holder && (holder != 0 || isMovable(thing)) && isInRoom(thing)) {
                others.append(others.length() == 0 ? "" : ", ").append(last);
                last = data.label(thing);
            }
        }
        return others.length() == 0 ? last : data.text(StockText.END_OF_LIST, others.toString(), last);
    }

    private boolean isInRoom(int thing) {
        if (isCarried(thing) || isHidden(thing)) {
            return false;
        }
        int holder = holderOf(thing);
        if (holder != 0) {
            return !isShut(holder) && !contains(thing, thing) && isHere(holder) && isShown(thing, true);
        }
        if (isMovable(thing)) {
            int room = state.items.room(data.field(thing, ThingFields.ITEM));
            return room == state.variables.get(Variables.ROOM) && isShown(thing, true);
        }
        return isShown(thing, false);
    }

    /** Whether one of the thing's entries in this room applies, or {@code withNoEntry} if it has none. */
    private boolean isShown(int thing, boolean withNoEntry) {
        boolean shown = withNoEntry;
        int entries = data.entries();
        for (int index = 0; index < pack.size(entries); index++) {
            int entry = pack.entry(entries, index);
            if (pack.field(entry, EntryFields.THING) == thing) {
                if (allows(pack.field(entry, EntryFields.CONDITION)) && (withNoEntry || !isOffStage(entry))) {
                    return true;
                }
                shown = false;
            }
        }
        return shown;
    }

    private boolean isOffStage(int entry) {
        int object = pack.field(entry, EntryFields.OBJECT);
        return object >= 0
                && pack.field(entry, EntryFields.VIEW) < 0
                && !state.object(object).isOnStage();
    }

    private boolean fitsAnother(int name, int thing, int[] others) {
        int qualifiers = pack.field(name, NameFields.QUALIFIERS);
        for (int other : others) {
            boolean fits = other != thing && data.hasAlias(other, pack.wordGroup(name));
            for (int index = 0; fits && index < pack.size(qualifiers); index++) {
                fits = data.hasQualifier(other, pack.entry(qualifiers, index));
            }
            if (fits) {
                return true;
            }
        }
        return false;
    }

    private int withKey(int key) {
        int thing = key == 0 ? 0 : data.lastThing();
        while (thing > 0 && data.field(thing, ThingFields.KEY) != key) {
            thing--;
        }
        return thing;
    }
}
