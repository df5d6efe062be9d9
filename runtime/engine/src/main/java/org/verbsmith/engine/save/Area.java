package org.verbsmith.engine.save;

import org.verbsmith.engine.host.SaveStorage;
import org.verbsmith.engine.state.Archive;

/**
 * One tenth of the storage, which holds one save or none. Its first byte is written last, and until then it is free.
 * The layout is in docs/pack-format.md.
 */
final class Area extends Archive {
    static final int COUNT = 10;
    static final int SIZE = SaveStorage.SIZE / COUNT;

    private static final int IN_USE = 0xA5;
    private static final int CHECKSUM_AT = 1;
    private static final int LENGTH_AT = 5;
    private static final int BODY_AT = 7;
    private static final int FNV_BASIS = 0x811C9DC5;
    private static final int FNV_PRIME = 0x01000193;

    private final SaveStorage storage;
    private final int start;
    private int offset;
    private boolean writing;
    private boolean intact;

    Area(SaveStorage storage, int index) {
        this.storage = storage;
        this.start = index * SIZE;
    }

    /** Beyond the area's end, nothing is written and zeros are read. */
    @Override
    public int u8(int value) {
        int at = offset++;
        if (writing && at < SIZE) {
            storage.write(start + at, value & 0xFF);
            intact &= storage.read(start + at) == (value & 0xFF);
        }
        return writing ? value : at < SIZE ? storage.read(start + at) : 0;
    }

    /** Goes to the start of the body, and says whether there is a whole one. */
    boolean beginReading() {
        seek(0, false);
        boolean inUse = u8(0) == IN_USE;
        int checksum = i32(0);
        int length = u16(0);
        return inUse && length <= SIZE && checksum == checksum(length);
    }

    /** Goes back to the start of a body that is known to be whole. */
    void rewind() {
        seek(BODY_AT, false);
    }

    void beginWriting() {
        free();
        intact = true;
        seek(BODY_AT, true);
    }

    /** False, leaving the area free, if the body didn't fit or the storage didn't keep it. */
    boolean commit() {
        int length = offset;
        if (length > SIZE || !intact) {
            return false;
        }
        seek(LENGTH_AT, true);
        u16(length);
        seek(CHECKSUM_AT, true);
        i32(checksum(length));
        storage.write(start, IN_USE);
        return beginReading();
    }

    void free() {
        storage.write(start, 0);
    }

    private void seek(int newOffset, boolean newWriting) {
        offset = newOffset;
        writing = newWriting;
    }

    private int checksum(int length) {
        int hash = FNV_BASIS;
        for (int at = LENGTH_AT; at < length; at++) {
            hash = (hash ^ storage.read(start + at)) * FNV_PRIME;
        }
        return hash;
    }
}
