package org.verbsmith.engine.pack;

/** The fields of the pack's records for AGI's resources and items. */
public final class ResourceRecords {

    /** A logic. */
    public interface LogicFields {
        int CODE = 0;
        int CODE_LENGTH = 1;

        /** The checksum of the plain code, which tells whether an offset kept from another build is still valid. */
        int CHECKSUM = 2;

        /** A list of texts, by number. */
        int MESSAGES = 3;

        /**
         * A table as long as the code: at each {@code if}, how far to skip when there is no command or controller, or
         * 0.
         */
        int SHORTCUTS = 4;

        int COUNT = 5;
    }

    /** A picture. */
    public interface PictureFields {

        /** Both planes drawn, at a byte a pixel. */
        int PLANES = 0;

        /** The drawing commands, which {@code overlay.pic} needs. */
        int COMMANDS = 1;

        int COMMANDS_LENGTH = 2;
        int COUNT = 3;
    }

    /** A view. */
    public interface ViewFields {

        /** A list of loops, each a list of cels. Neither is ever empty. */
        int LOOPS = 0;

        int DESCRIPTION = 1;
        int COUNT = 2;
    }

    /** A cel, an icon, a pointer or a game's cover. */
    public interface ImageFields {
        int WIDTH = 0;
        int HEIGHT = 1;

        /** A byte for each pixel, row by row. In a cel, a value above 15 is transparent. */
        int PIXELS = 2;

        int COUNT = 3;
    }

    /** An inventory item. */
    public interface ItemFields {
        int NAME = 0;
        int STARTING_ROOM = 1;

        /** The list of words that the picker gains while the item is carried. */
        int WORDS = 2;

        /** The image that the inventory shows, or absent. */
        int PICTURE = 3;

        int COUNT = 4;
    }

    private ResourceRecords() {}
}
