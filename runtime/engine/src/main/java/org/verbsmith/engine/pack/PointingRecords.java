package org.verbsmith.engine.pack;

/** The fields of the pack's records for what can be pointed at. */
public final class PointingRecords {

    /** A room's targets, and the sentence forms that it offers. */
    public interface RoomTargetsFields {

        /** The list of targets that have a shape, front to back. */
        int SHAPED = 0;
        /** A list of the room's own targets that have no shape. */
        int SHAPELESS = 1;
        /** A list of the whole game's targets that have no shape here. */
        int GENERAL_SHAPELESS = 2;
        /** A list of the rows of the verb menus. */
        int ROWS = 3;
        /** A list of the commands of the room's own logics. */
        int COMMANDS = 4;
        /** A list of the commands of the logics that run everywhere. */
        int GENERAL_COMMANDS = 5;
        /** A list of the subjects that can be asked about any topic. */
        int LISTENERS = 6;
        /** The form for an item that is used on something, where no command fits. */
        int USE_FORM = 7;

        /** A list of guesses at the shapeless targets' places, the surest first. */
        int GUESSES = 8;

        int COUNT = 9;
    }

    /** Where a target with no shape may be. */
    public interface GuessFields {
        int TARGET = 0;

        /** The start of its {@link MaskFields}. */
        int MASK = 1;

        int COUNT = 6;
    }

    /** An area of the picture, as a run of fields within another record. */
    public interface MaskFields {

        /** The address of the bits: one for each pixel of the bounds, row after row, with the first in bit 0. */
        int BITS = 0;

        int LEFT = 1;
        int TOP = 2;
        int RIGHT = 3;
        int BOTTOM = 4;
        int COUNT = 5;
    }

    /** One place of a thing, or a thing in a list or the inventory. */
    public interface TargetFields {
        int THING = 0;
        int WORD = 1;

        /** The screen object that is its shape, or -1. */
        int OBJECT = 2;

        /** The start of its {@link MaskFields}. */
        int MASK = 3;

        /** The focus is a pixel well inside the target, for the pointer to jump to. */
        int FOCUS_X = 8;

        int FOCUS_Y = 9;

        /** The spot is where ego walks before acting; -1 for nowhere. */
        int SPOT_X = 10;

        int SPOT_Y = 11;

        /** The address of tests, or absent. */
        int CONDITION = 12;

        /** The group of the word that tells this place from the thing's others, or 0. */
        int WHICH = 13;

        /** For a door, the word of the verb that walking to it sends; otherwise absent. */
        int DOOR_VERB = 14;

        int COUNT = 15;
    }

    /** A sentence with gaps for one or two targets. Each field is a list, in which a gap is a number from {@code Phrase}. */
    public interface FormFields {
        int WORDS = 0;
        /** The texts that a menu shows. */
        int LABEL = 1;
        /** The texts to show if nothing answers. */
        int REPLY = 2;

        int COUNT = 3;
    }

    /** A verb that a menu offers whatever the target is. */
    public interface RowFields {
        /** What is sent if no command fits. */
        int FORM = 0;
        /** Shared with the row's commands. */
        int KEY = 1;

        int ICON = 2;
        /** Bits that {@code RowRoles} names. */
        int ROLES = 3;

        int COUNT = 4;
    }

    /** The words that the logic wants for a choice of the player's. A subject is a thing, a group negated, or 0 for none. */
    public interface CommandFields {
        int FORM = 0;
        /** A row's key, or one that {@code RoomCommands} names. */
        int KEY = 1;
        /** Of the commands that fit, only those of the lowest rank count. */
        int RANK = 2;

        int FIRST_SUBJECT = 3;
        /** The qualifier that the first target must have, or 0. */
        int FIRST_WHICH = 4;

        int SECOND_SUBJECT = 5;
        int SECOND_WHICH = 6;

        int COUNT = 7;
    }

    private PointingRecords() {}
}
