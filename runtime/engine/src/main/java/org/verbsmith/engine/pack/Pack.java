package org.verbsmith.engine.pack;

import org.verbsmith.engine.host.PackMemory;
import org.verbsmith.engine.host.Speaker;
import org.verbsmith.engine.opcode.AgiVersion;
import org.verbsmith.engine.pack.ResourceRecords.ImageFields;
import org.verbsmith.engine.pack.ResourceRecords.ItemFields;
import org.verbsmith.engine.pack.ResourceRecords.LogicFields;
import org.verbsmith.engine.pack.ResourceRecords.PictureFields;
import org.verbsmith.engine.pack.ResourceRecords.ViewFields;
import org.verbsmith.engine.pack.WordRecords.WordFields;

/**
 * A game, read in place. Its parts are known by their addresses, so that finding one allocates nothing.
 *
 * <p>A <em>record</em> is a row of ints, whose fields {@link Header} and this package's {@code ...Records} classes
 * name. A <em>list</em> is a count followed by that many ints. A <em>text</em> is bytes of code page 437 up to a zero.
 * Address 0 means absent.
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

    /** Whether the pack's format is newer than this engine, in which case nothing else in it may be read. */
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

    /** Reads a text, with one character for each byte. */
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

    /** Compares a text of the pack with a string byte by byte, without copying it. */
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
        return field(logic, LogicFields.CODE);
    }

    public int codeLength(int logic) {
        return field(logic, LogicFields.CODE_LENGTH);
    }

    public int codeChecksum(int logic) {
        return field(logic, LogicFields.CHECKSUM);
    }

    public int shortcuts(int logic) {
        return field(logic, LogicFields.SHORTCUTS);
    }

    public int message(int logicNumber, int number) {
        int logic = logic(logicNumber);
        return logic == ABSENT ? ABSENT : entry(field(logic, LogicFields.MESSAGES), number);
    }

    public int picture(int number) {
        return entry(header(Header.PICTURES), number);
    }

    public int planes(int picture) {
        return field(picture, PictureFields.PLANES);
    }

    public byte[] drawingCommands(int picture) {
        byte[] commands = new byte[field(picture, PictureFields.COMMANDS_LENGTH)];
        for (int index = 0, start = field(picture, PictureFields.COMMANDS); index < commands.length; index++) {
            commands[index] = (byte) memory.byteAt(start + index);
        }
        return commands;
    }

    public int view(int number) {
        return entry(header(Header.VIEWS), number);
    }

    public int loops(int view) {
        return field(view, ViewFields.LOOPS);
    }

    public String description(int view) {
        return text(field(view, ViewFields.DESCRIPTION));
    }

    public int celWidth(int cel) {
        return field(cel, ImageFields.WIDTH);
    }

    public int celHeight(int cel) {
        return field(cel, ImageFields.HEIGHT);
    }

    public int celPixels(int cel) {
        return field(cel, ImageFields.PIXELS);
    }

    public int sound(int number) {
        return entry(header(Header.SOUNDS), number);
    }

    public int soundTicks(int sound) {
        return field(sound, Speaker.LENGTH_FIELD);
    }

    /** A record of sixteen RGB colours. */
    public int palette(int number) {
        return entry(header(Header.PALETTES), number);
    }

    public int itemCount() {
        return size(header(Header.ITEMS));
    }

    public String itemName(int item) {
        return item < itemCount() ? text(itemField(item, ItemFields.NAME)) : "";
    }

    public int itemStartingRoom(int item) {
        return itemField(item, ItemFields.STARTING_ROOM);
    }

    public int itemWords(int item) {
        return itemField(item, ItemFields.WORDS);
    }

    public int itemPicture(int item) {
        return item < itemCount() ? itemField(item, ItemFields.PICTURE) : ABSENT;
    }

    private int itemField(int item, int index) {
        return field(entry(header(Header.ITEMS), item), index);
    }

    /** The list of all words, in the order of their bytes. */
    public int dictionary() {
        return header(Header.DICTIONARY);
    }

    public int wordGroup(int word) {
        return field(word, WordFields.GROUP);
    }

    public int wordText(int word) {
        return field(word, WordFields.TEXT);
    }

    public int wordLabel(int word) {
        return field(word, WordFields.LABEL);
    }
}
