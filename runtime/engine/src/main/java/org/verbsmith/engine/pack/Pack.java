package org.verbsmith.engine.pack;

import org.verbsmith.engine.host.PackMemory;
import org.verbsmith.engine.opcode.AgiVersion;

/**
 * A game, read in place. Its parts are known by their addresses, so that finding one allocates nothing.
 *
 * <p>A <em>record</em> is a row of ints. A <em>list</em> is a count followed by that many ints. A <em>text</em> is
 * bytes of code page 437 up to a zero. Address 0 means absent.
 */
public final class Pack {
    public static final int ABSENT = 0;

    private final PackMemory memory;

    public Pack(PackMemory memory) {
        this.memory = memory;
    }

    public PackMemory memory() {
        return memory;
    }

    public int header(int field) {
        return memory.intAt(field);
    }

    /** If so, nothing else in it may be read. */
    public boolean isInNewerFormat() {
        return header(Header.FORMAT) > Header.FORMAT_VALUE;
    }

    public boolean hasFeature(int bit) {
        return (header(Header.FEATURES) & bit) != 0;
    }

    public int field(int record, int index) {
        return memory.intAt(record + 4 * index);
    }

    public int size(int list) {
        return memory.intAt(list);
    }

    /** An entry of a list, or {@link #ABSENT} beyond its ends. */
    public int entry(int list, int index) {
        return index >= 0 && index < size(list) ? field(list, 1 + index) : ABSENT;
    }

    /** Each character of the result is one byte of the text. */
    public String text(int address) {
        if (address == ABSENT) {
            return "";
        }
        int length = 0;
        while (memory.byteAt(address + length) != 0) {
            length++;
        }
        char[] characters = new char[length];
        for (int index = 0; index < length; index++) {
            characters[index] = (char) memory.byteAt(address + index);
        }
        return new String(characters);
    }

    /** Orders a text of the pack against another by their bytes, without copying it. */
    public int compareText(int address, String other) {
        for (int index = 0; index < other.length(); index++) {
            int difference = memory.byteAt(address + index) - other.charAt(index);
            if (difference != 0) {
                return difference;
            }
        }
        return memory.byteAt(address + other.length());
    }

    public AgiVersion version() {
        return new AgiVersion(header(Header.AGI_VERSION));
    }

    public int logic(int number) {
        return entry(header(Header.LOGICS), number);
    }

    public int code(int logic) {
        return field(logic, 0);
    }

    public int codeLength(int logic) {
        return field(logic, 1);
    }

    /** Tells whether an offset kept from another build still means the same. */
    public int codeChecksum(int logic) {
        return field(logic, 2);
    }

    /** As long as the code. At each {@code if}, how far to skip in a cycle with no command or controller, or 0. */
    public int shortcuts(int logic) {
        return field(logic, 4);
    }

    public int message(int logicNumber, int number) {
        int logic = logic(logicNumber);
        return logic == ABSENT ? ABSENT : entry(field(logic, 3), number);
    }

    public int picture(int number) {
        return entry(header(Header.PICTURES), number);
    }

    public void copyPlanes(int picture, int[] planes) {
        memory.copy(field(picture, 0), planes);
    }

    public byte[] drawingCommands(int picture) {
        byte[] commands = new byte[field(picture, 2)];
        for (int index = 0, start = field(picture, 1); index < commands.length; index++) {
            commands[index] = (byte) memory.byteAt(start + index);
        }
        return commands;
    }

    public int view(int number) {
        return entry(header(Header.VIEWS), number);
    }

    /** A list of loops, each a list of cels. Neither is ever empty. */
    public int loops(int view) {
        return field(view, 0);
    }

    public String description(int view) {
        return text(field(view, 1));
    }

    public int celWidth(int cel) {
        return field(cel, 0);
    }

    public int celHeight(int cel) {
        return field(cel, 1);
    }

    /** A byte for each pixel, row by row; above 15 is transparent. */
    public int celPixels(int cel) {
        return field(cel, 2);
    }

    public int sound(int number) {
        return entry(header(Header.SOUNDS), number);
    }

    public int soundTicks(int sound) {
        return field(sound, 4);
    }

    /** A record of sixteen RGB colours. */
    public int palette(int number) {
        return entry(header(Header.PALETTES), number);
    }

    public int itemCount() {
        return size(header(Header.ITEMS));
    }

    public String itemName(int item) {
        return item < itemCount() ? text(itemField(item, 0)) : "";
    }

    public int itemStartingRoom(int item) {
        return itemField(item, 1);
    }

    /** The list of words that the picker gains while the item is carried. */
    public int itemWords(int item) {
        return itemField(item, 2);
    }

    private int itemField(int item, int index) {
        return field(entry(header(Header.ITEMS), item), index);
    }

    /** The list of all words, in the order of their bytes. */
    public int dictionary() {
        return header(Header.DICTIONARY);
    }

    public int wordGroup(int word) {
        return field(word, 0);
    }

    public int wordText(int word) {
        return field(word, 1);
    }

    public int wordLabel(int word) {
        return field(word, 2);
    }
}
