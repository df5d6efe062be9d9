package org.verbsmith.engine.pack;

/** The fields of the pack's records for things that behave, zones and conversations. A thing's number counts from 1. */
public final class StoryRecords {

    /** The root of these records. */
    public interface StoryFields {
        int THINGS = 0;
        int ROOMS = 1;
        int VERBS = 2;
        int POSITIONS = 3;
        int CONVERSATIONS = 4;
        int STOCK_TEXTS = 5;

        /** The list of the groups that name or qualify any thing. */
        int THING_GROUPS = 6;

        int SCENES = 7;

        /** A number: how far the running scene's effect has got. */
        int SCENE_TIME = 8;

        /** A number: the view and the loop that an animated actor goes back to, a byte each. */
        int SCENE_POSE = 9;

        int COUNT = 10;
    }

    /** A thing's behaviour. A link is another thing's number, or 0. */
    public interface ThingFields {

        /** Identifies the thing in saves, and doesn't change when other things are edited. */
        int KEY = 0;

        /** A list of names, the shortest first and the label last. */
        int NAMES = 1;

        int LABEL = 2;
        int ALIASES = 3;
        int QUALIFIERS = 4;
        int KIND = 5;
        int ITEM = 6;
        int DESCRIPTION = 7;
        int HOLDS = 8;

        /** OPEN to RELEASED are addresses of numbers, absent where the thing has no such state. */
        int OPEN = 9;

        int LOCKED = 10;
        int ON = 11;

        /** The key of the thing that holds or carries this one. */
        int HOLDER = 12;

        /** Set once the thing's owner has let it go. */
        int RELEASED = 13;

        int UNLOCKER = 14;
        int TRADE_FOR = 15;
        int OWNER = 16;
        int WORKS = 17;
        int OBJECTION = 18;

        /** The index of the thing's conversation, or -1. */
        int CONVERSATION = 19;

        int REPLIES = 20;

        /** A number that is set while the thing is hidden, or absent if it never is. */
        int HIDDEN = 21;

        int COUNT = 22;
    }

    /** One of a thing's names. The record begins as a word's does, so that the picker can list it. */
    public interface NameFields {
        int GROUP = 0;
        int TEXT = 1;
        int LABEL = 2;
        int QUALIFIERS = 3;
        int COUNT = 4;
    }

    /** A room. */
    public interface StoryRoomFields {
        int ENTRIES = 0;
        int ZONES = 1;
        int DESCRIPTION = 2;
        int DOORS = 3;

        /** The sound that repeats in the room, or -1. */
        int MUSIC = 4;

        int COUNT = 5;
    }

    /** A place of a thing that leads to another room. */
    public interface DoorFields {
        int THING = 0;

        /** The screen object that is its shape, or -1. */
        int OBJECT = 1;

        /** The start of its {@link PointingRecords.MaskFields}. */
        int MASK = 2;

        int CONDITION = 7;

        /** The effect that takes ego through. */
        int WAY_OUT = 8;

        int COUNT = 9;
    }

    /** A thing's presence in a room. */
    public interface EntryFields {
        int THING = 0;
        int CONDITION = 1;

        /** The thing's screen object, or -1. */
        int OBJECT = 2;

        /** The view with which the thing draws itself at X and Y, or -1. */
        int VIEW = 3;

        int X = 4;
        int Y = 5;

        /** A number with the x and the y at which a scene has left the thing, a byte each; absent if none walks it. */
        int PLACE = 6;

        /** A number with the loop that a scene has turned it to; absent if none does. */
        int LOOP = 7;

        int COUNT = 8;
    }

    /** An area that reacts to ego. */
    public interface ZoneFields {

        /** The start of its {@link PointingRecords.MaskFields}. */
        int MASK = 0;

        int ON_LEAVING = 5;

        /** A number that is set while ego is in the zone. */
        int INSIDE = 6;

        /** A number that is set once the zone has reacted, or absent if it reacts every time. */
        int SPENT = 7;

        int REACTION = 8;
        int COUNT = 9;
    }

    /** A verb that behaviours answer. */
    public interface VerbFields {
        int GROUP = 0;
        int KIND = 1;

        /** A list of the places where its thing is looked for, in turn. */
        int LOOKS_IN = 2;

        int COUNT = 3;
    }

    /** A position word. */
    public interface PositionFields {
        int GROUP = 0;
        int MEANING = 1;
        int COUNT = 2;
    }

    /** An author's answer to a verb. */
    public interface ReplyFields {
        int VERB_GROUP = 0;

        /** The second thing, or 0 for any or none. */
        int WITH = 1;

        int REACTION = 2;
        int COUNT = 3;
    }

    /** What a reply, a zone or a line says and does. */
    public interface ReactionFields {
        int CONDITION = 0;
        int TEXT = 1;
        int EFFECTS = 2;

        /** Who says the text, or absent. */
        int SPEAKER = 3;

        int COUNT = 4;
    }

    /** Who says a text. */
    public interface SpeakerFields {
        int NAME = 0;

        /** An image, or absent. */
        int PORTRAIT = 1;

        int COUNT = 2;
    }

    /** Effects that run in order, over time. */
    public interface SceneFields {
        int EFFECTS = 0;

        /** A number: 0, or the scene's level among those that run and its next effect, a byte each. */
        int PROGRESS = 1;

        int COUNT = 2;
    }

    /** One step of a reaction. */
    public interface EffectFields {
        int KIND = 0;
        int VALUE = 1;

        /** A number that is set once the effect has run, or absent if it can run again. */
        int SPENT = 2;

        /** The loop to animate, who says a text, or the lines with which a conversation resumes. */
        int DETAIL = 3;

        /** The thing that acts, or 0 for ego. */
        int ACTOR = 4;

        /** Where to walk or arrive; -1 for nowhere. */
        int X = 5;

        int Y = 6;
        int COUNT = 7;
    }

    /** A conversation. */
    public interface ConversationFields {
        int TITLE = 0;

        /** The list of lines that may come first. */
        int START = 1;

        int COUNT = 2;
    }

    /** A line of a conversation. */
    public interface LineFields {

        /** The text that the player chooses, or absent if the line is said without a choice. */
        int LABEL = 0;

        int REACTION = 1;

        /** A number that is set once the line has been said, or absent if it can be said again. */
        int SPENT = 2;

        int NEXT = 3;
        int COUNT = 4;
    }

    /** A value that is kept beside the game's variables. */
    public interface NumberFields {

        /** A hash of the number's name, so that a save keeps its meaning in another build. */
        int KEY = 0;

        int START = 1;
        int COUNT = 2;
    }

    /** An assignment or a comparison in which a thing's number takes part. */
    public interface SumFields {
        int OPERATION = 0;
        int LEFT_SORT = 1;
        int LEFT = 2;
        int RIGHT_SORT = 3;
        int RIGHT = 4;
        int COUNT = 5;
    }

    private StoryRecords() {}
}
