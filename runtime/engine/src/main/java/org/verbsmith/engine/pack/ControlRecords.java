package org.verbsmith.engine.pack;

/** The fields of the pack's records for buttons, choice screens and the icon bar. */
public final class ControlRecords {

    /** What a button or a chord does. */
    public interface BindingFields {

        /** The room in which the binding applies, or -1 for every room. */
        int ROOM = 0;

        int BUTTONS = 1;
        int USE = 2;

        /** A key, a controller or the text of a command, as the use needs. */
        int VALUE = 3;

        int COUNT = 4;
    }

    /** Boxes among which the player chooses. */
    public interface ChoiceScreenFields {
        int ROOM = 0;

        /** The flag under which the screen applies, or -1 for always. */
        int FLAG = 1;

        int BOXES = 2;
        int COUNT = 3;
    }

    /** A box of a choice screen, in AGI's 160 by 200 coordinates. */
    public interface BoxFields {
        int LEFT = 0;
        int TOP = 1;
        int RIGHT = 2;
        int BOTTOM = 3;
        int KEY = 4;
        int COUNT = 5;
    }

    /** The icon bar. */
    public interface BarFields {
        int TOP = 0;
        int HEIGHT = 1;

        /** Bits that {@code Icons} names. */
        int STYLE = 2;

        int ICONS = 3;

        /** The icon that takes the verbs that no icon lists, or -1. */
        int CATCH_ALL = 4;

        /** The icon whose action the second button performs, or -1. */
        int ON_SECOND_BUTTON = 5;

        // The bar's colours, as pixels of the frame.
        int BACKGROUND = 6;
        int BORDER = 7;
        int TEXT = 8;
        int SELECTION = 9;
        int SELECTED_TEXT = 10;
        int HOVER = 11;
        int ACCENT = 12;

        int COUNT = 13;
    }

    /** An icon, and its cell on the screen. */
    public interface IconFields {
        int JOB = 0;
        int LABEL = 1;
        int LEFT = 2;
        int TOP = 3;
        int WIDTH = 4;
        int HEIGHT = 5;

        /** An image, or absent to show the label. */
        int ART = 6;

        /** An image, or absent for the arrow. */
        int POINTER = 7;

        int HOTSPOT_X = 8;
        int HOTSPOT_Y = 9;
        int COUNT = 10;
    }

    private ControlRecords() {}
}
