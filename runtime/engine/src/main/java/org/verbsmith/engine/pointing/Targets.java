package org.verbsmith.engine.pointing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.verbsmith.engine.opcode.Bytecode;
import org.verbsmith.engine.pack.Header;
import org.verbsmith.engine.pack.Mask;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.pack.PointingRecords.GuessFields;
import org.verbsmith.engine.pack.PointingRecords.MaskFields;
import org.verbsmith.engine.pack.PointingRecords.RoomTargetsFields;
import org.verbsmith.engine.pack.PointingRecords.TargetFields;
import org.verbsmith.engine.parser.Sentence;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.ScreenObject;
import org.verbsmith.engine.state.Variables;
import org.verbsmith.engine.story.ThingLocations;

/** What can be pointed at in the room, read from the pack. A target is known by the address of its record. */
final class Targets {

    private static final int NONE = -1;

    private final Pack pack;
    private final GameState state;
    private final IntPredicate holds;
    private final ThingLocations locations;

    /** {@code holds} evaluates the condition at an address of the pack. */
    Targets(Pack pack, GameState state, IntPredicate holds, ThingLocations locations) {
        this.pack = pack;
        this.locations = locations;
        this.state = state;
        this.holds = holds;
    }

    /** The list of targets that have a shape, front to back. */
    int shaped() {
        return pack.field(room(), RoomTargetsFields.SHAPED);
    }

    /** The list of targets that have no shape. */
    int shapeless() {
        return pack.field(room(), RoomTargetsFields.SHAPELESS);
    }

    /** The shapeless targets that may be at a pixel, the likeliest first. */
    List<Integer> guessedAt(int x, int y) {
        int guesses = ofRoom(RoomTargetsFields.GUESSES);
        List<Integer> found = new ArrayList<>();
        for (int index = 0; index < pack.size(guesses); index++) {
            int guess = pack.entry(guesses, index);
            if (Mask.covers(pack, guess, GuessFields.MASK, x, y)) {
                found.add(pack.field(guess, GuessFields.TARGET));
            }
        }
        return found;
    }

    /** The list of the rows of the verb menus. */
    int rows() {
        return ofRoom(RoomTargetsFields.ROWS);
    }

    /** A field of the room's {@link RoomTargetsFields}. */
    int ofRoom(int field) {
        return pack.field(room(), field);
    }

    /** Whether a target, or the lack of one, is what a command's subject and qualifier ask for. */
    boolean fits(int target, int subject, int which) {
        if (target == Pack.ABSENT || subject == 0) {
            return target == Pack.ABSENT && subject == 0;
        }
        boolean same = subject > 0
                ? subject == id(target)
                : -subject == Bytecode.ANY_WORD || -subject == pack.wordGroup(word(target));
        return same && (which == 0 || which == pack.field(target, TargetFields.WHICH));
    }

    int ofItem(int item) {
        return pack.entry(pack.header(Header.ITEM_THINGS), item);
    }

    /** The frontmost target at a pixel of the picture, or {@link Pack#ABSENT}. */
    int at(int x, int y) {
        int list = shaped();
        for (int index = 0; index < pack.size(list); index++) {
            int target = pack.entry(list, index);
            if (covers(target, x, y) && isThere(target)) {
                return target;
            }
        }
        return Pack.ABSENT;
    }

    boolean isThere(int target) {
        int condition = pack.field(target, TargetFields.CONDITION);
        return (!isObject(target) || object(target).isOnStage())
                && (condition == Pack.ABSENT || holds.test(condition))
                && (isShaped(target) ? locations.isAtHome(id(target)) : locations.isListed(id(target)));
    }

    /** The x of a pixel well inside a target, for the pointer to jump to. */
    int focusX(int target) {
        return isObject(target) ? object(target).centreX() : pack.field(target, TargetFields.FOCUS_X);
    }

    int focusY(int target) {
        return isObject(target)
                ? object(target).y - (object(target).height - 1) / 2
                : pack.field(target, TargetFields.FOCUS_Y);
    }

    boolean hasSpot(int target) {
        return spotX(target) != NONE;
    }

    int spotX(int target) {
        return pack.field(target, TargetFields.SPOT_X);
    }

    int spotY(int target) {
        return pack.field(target, TargetFields.SPOT_Y);
    }

    int id(int target) {
        return pack.field(target, TargetFields.THING);
    }

    int word(int target) {
        return pack.field(target, TargetFields.WORD);
    }

    /** The command that takes ego through a door, or null for any other target. */
    @Nullable
    Sentence wayThrough(int target) {
        int verb = pack.field(target, TargetFields.DOOR_VERB);
        if (verb == Pack.ABSENT) {
            return null;
        }
        Sentence sentence = new Sentence();
        sentence.add(pack.wordGroup(verb), pack.text(pack.wordText(verb)));
        sentence.add(pack.wordGroup(word(target)), pack.text(pack.wordText(word(target))), id(target));
        sentence.setClicked("");
        return sentence;
    }

    String label(int target) {
        return target == Pack.ABSENT ? "" : pack.text(pack.wordLabel(word(target)));
    }

    private boolean isShaped(int target) {
        return isObject(target) || pack.field(target, TargetFields.MASK + MaskFields.RIGHT) > 0;
    }

    private boolean covers(int target, int x, int y) {
        if (isObject(target)) {
            return object(target).covers(x, y);
        }
        return Mask.covers(pack, target, TargetFields.MASK, x, y);
    }

    private boolean isObject(int target) {
        return pack.field(target, TargetFields.OBJECT) != NONE;
    }

    private ScreenObject object(int target) {
        return state.object(pack.field(target, TargetFields.OBJECT));
    }

    private int room() {
        return pack.entry(pack.header(Header.ROOM_THINGS), state.variables.get(Variables.ROOM));
    }
}
