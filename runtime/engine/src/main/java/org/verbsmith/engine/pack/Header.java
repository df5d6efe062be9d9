package org.verbsmith.engine.pack;

/** Where each int of a pack's header lies. Most hold the address of a table. */
public final class Header {
    /** The bytes "VSPK". */
    public static final int MAGIC_VALUE = 0x4B505356;

    public static final int FORMAT_VALUE = 1;

    public static final int MAGIC = 0;
    public static final int FORMAT = 4;
    public static final int LENGTH = 8;
    public static final int GAME_ID = 12;
    public static final int TITLE = 16;
    public static final int AGI_VERSION = 20;
    public static final int OBJECT_COUNT = 24;
    public static final int STRING_COUNT = 28;
    public static final int FEATURES = 32;
    public static final int LOGICS = 36;
    public static final int PICTURES = 40;
    public static final int VIEWS = 44;
    public static final int SOUNDS = 48;
    public static final int PALETTES = 52;
    public static final int ITEMS = 56;
    public static final int DICTIONARY = 60;
    public static final int REGULAR_FONT = 64;
    public static final int COMPACT_FONT = 68;
    public static final int ROOM_WORDS = 72;
    public static final int ALL_WORDS = 76;
    public static final int BUTTONS = 80;
    public static final int CHOICE_SCREENS = 84;
    public static final int CLICK_TERMS = 88;
    public static final int ICON_BAR = 92;
    public static final int ROOM_THINGS = 96;
    public static final int ITEM_THINGS = 100;
    public static final int SUMS = 104;
    public static final int STORY = 108;
    public static final int QUESTIONS = 112;
    public static final int CATCH_ALLS = 116;
    public static final int GOAL = 120;
    /** The number that counts the running scenes; absent in a game that has none. */
    public static final int SCENE_DEPTH = 124;

    /** The image of the plain pointer. */
    public static final int ARROW = 128;

    public static final int SIZE = 132;

    // The bits of FEATURES.
    public static final int USES_MOUSE = 1;
    public static final int USES_256_COLOURS = 1 << 1;
    public static final int GUIDED = 1 << 2;
    public static final int WALK_LATCHES = 1 << 3;

    public static final int RESOLVES_THINGS = 1 << 4;

    private Header() {}
}
