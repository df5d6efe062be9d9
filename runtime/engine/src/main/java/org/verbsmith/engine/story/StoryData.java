package org.verbsmith.engine.story;

import org.verbsmith.engine.host.Key;
import org.verbsmith.engine.pack.Header;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.pack.StockText;
import org.verbsmith.engine.pack.StoryRecords.PositionFields;
import org.verbsmith.engine.pack.StoryRecords.StoryFields;
import org.verbsmith.engine.pack.StoryRecords.StoryRoomFields;
import org.verbsmith.engine.pack.StoryRecords.ThingFields;
import org.verbsmith.engine.pack.StoryRecords.VerbFields;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.Variables;

/** Reads the pack's records for things that behave. A thing is known by its number, from 1; 0 is none. */
public final class StoryData {
    /** The item room of what is inside a thing, or carried by one. */
    public static final int HELD = 254;

    public static final int NO_ITEM = -1;

    // A thing's kind. Only a thing with a stated kind refuses the commands that nothing answers.
    public static final int UNSTATED = 0;
    public static final int SCENERY = 1;
    public static final int ITEM = 2;
    public static final int CHARACTER = 3;

    // What a position word says, and how a thing holds others.
    public static final int NOWHERE = 0;
    public static final int IN = 1;
    public static final int ON = 2;
    /** A position word that only joins two nouns, as "with" does. */
    public static final int JOINING = 3;
    /** Any other place, such as "under". */
    public static final int BESIDE = 4;

    // The bits of the places where a verb looks.
    public static final int INVENTORY = 1;
    public static final int ROOM = 2;

    // The kinds of effect.
    public static final int SUM = 0;
    public static final int SET = 1;
    public static final int RESET = 2;
    public static final int GIVE = 3;
    public static final int TAKE = 4;
    public static final int CALL = 5;
    public static final int TALK = 6;
    public static final int GO = 7;
    public static final int SAY = 8;
    public static final int SCENE = 9;
    public static final int RESUME = 10;

    // The kinds of effect that are acted out.
    public static final int WALK = 11;
    public static final int FACE = 12;
    public static final int WAIT = 13;
    public static final int ANIMATE = 14;
    public static final int SHOW = 15;
    public static final int HIDE = 16;
    public static final int PLAY = 17;
    public static final int START_SOUND = 18;

    /** In place of a thing, as the one who acts. */
    public static final int EGO = 0;

    private final Pack pack;
    private final GameState state;

    StoryData(Pack pack, GameState state) {
        this.pack = pack;
        this.state = state;
    }

    boolean exists() {
        return pack.header(Header.STORY) != Pack.ABSENT;
    }

    /** The highest number of a thing. */
    int lastThing() {
        return pack.size(part(StoryFields.THINGS));
    }

    int field(int thing, int field) {
        return pack.field(pack.entry(part(StoryFields.THINGS), thing - 1), field);
    }

    String label(int thing) {
        return thing == 0 ? "" : pack.text(field(thing, ThingFields.LABEL));
    }

    boolean hasAlias(int thing, int group) {
        return contains(field(thing, ThingFields.ALIASES), group);
    }

    boolean hasQualifier(int thing, int group) {
        return contains(field(thing, ThingFields.QUALIFIERS), group);
    }

    /** Whether any thing of the game has a word of this group. */
    boolean namesAThing(int group) {
        return contains(part(StoryFields.THING_GROUPS), group);
    }

    int entries() {
        return pack.field(room(Variables.ROOM), StoryRoomFields.ENTRIES);
    }

    /** The list of zones of the room whose number is in a variable. */
    int zones(int variable) {
        return pack.field(room(variable), StoryRoomFields.ZONES);
    }

    int doors() {
        return pack.field(room(Variables.ROOM), StoryRoomFields.DOORS);
    }

    int music() {
        return pack.field(room(Variables.ROOM), StoryRoomFields.MUSIC);
    }

    int scenes() {
        return part(StoryFields.SCENES);
    }

    int sceneTime() {
        return part(StoryFields.SCENE_TIME);
    }

    int scenePose() {
        return part(StoryFields.SCENE_POSE);
    }

    int roomDescription() {
        return pack.field(room(Variables.ROOM), StoryRoomFields.DESCRIPTION);
    }

    /** Returns the verb record of a word group, or absent if behaviours don't answer it. */
    int verb(int group) {
        return find(part(StoryFields.VERBS), VerbFields.GROUP, group);
    }

    int position(int group) {
        int position = find(part(StoryFields.POSITIONS), PositionFields.GROUP, group);
        return position == Pack.ABSENT ? NOWHERE : pack.field(position, PositionFields.MEANING);
    }

    int conversation(int index) {
        return pack.entry(part(StoryFields.CONVERSATIONS), index);
    }

    /** Fills in a stock text. Before a label that has its own article or is a proper name, "the" is dropped. */
    @SuppressWarnings("EnumOrdinal")
    String text(StockText stockText, String first, String second) {
        String template = pack.text(pack.entry(part(StoryFields.STOCK_TEXTS), stockText.ordinal()));
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < template.length(); index++) {
            boolean isFirst = template.startsWith("{1}", index);
            if (isFirst || template.startsWith("{2}", index)) {
                String name = isFirst ? first : second;
                boolean afterThe = index >= 4
                        && (template.startsWith("the ", index - 4) || template.startsWith("The ", index - 4));
                if (afterThe && !name.isEmpty() && Key.lowerCase(name.charAt(0)) != name.charAt(0)) {
                    text.setLength(text.length() - 4);
                }
                text.append(afterThe && name.startsWith("the ") ? name.substring(4) : name);
                index += 2;
            } else {
                text.append(template.charAt(index));
            }
        }
        return text.toString();
    }

    String text(StockText stockText, int first, int second) {
        return text(stockText, label(first), label(second));
    }

    private boolean contains(int list, int value) {
        for (int index = 0; index < pack.size(list); index++) {
            if (pack.entry(list, index) == value) {
                return true;
            }
        }
        return false;
    }

    private int find(int list, int field, int value) {
        for (int index = 0; index < pack.size(list); index++) {
            if (pack.field(pack.entry(list, index), field) == value) {
                return pack.entry(list, index);
            }
        }
        return Pack.ABSENT;
    }

    private int room(int variable) {
        return pack.entry(part(StoryFields.ROOMS), state.variables.get(variable));
    }

    private int part(int index) {
        return pack.field(pack.header(Header.STORY), index);
    }
}
