package org.verbsmith.core.export.pack;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.ToIntFunction;
import java.util.zip.CRC32;
import org.verbsmith.core.agi.AgiText;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.engine.pack.Header;
import org.verbsmith.engine.pack.ResourceRecords.ImageFields;

/** A section of a pack that is being written. Each method appends a part and returns its address. */
final class PackBuffer {
    /** Padding at the pack's end, since a damaged logic may read a little past its own end. */
    static final int SLACK = 1024;

    private final Map<String, Integer> texts = new HashMap<>();
    private final ByteBuffer header = ByteBuffer.allocate(Header.SIZE).order(ByteOrder.LITTLE_ENDIAN);
    private final Map<PackPart, Integer> parts = new EnumMap<>(PackPart.class);
    private final int start;
    private ByteBuffer bytes;
    private int counted;

    /** Starts a section at an address, with a little more room than expected, since growing copies megabytes. */
    PackBuffer(int start, int expectedLength) {
        this.start = start;
        bytes = ByteBuffer.allocate(expectedLength + (1 << 16)).order(ByteOrder.LITTLE_ENDIAN);
    }

    void set(int headerField, int value) {
        header.putInt(headerField, value);
    }

    static int checksum(byte[] content) {
        CRC32 checksum = new CRC32();
        checksum.update(content);
        return (int) checksum.getValue();
    }

    /** Fills in a field of a record that had to be written before what it points at. */
    void setField(int record, int index, int value) {
        bytes.putInt(record - start + 4 * index, value);
    }

    /** Appends bytes, padded to a multiple of four. */
    int bytes(byte[] content) {
        int address = reserve(padded(content.length));
        bytes.put(address - start, content);
        return address;
    }

    int image(int width, int height, byte[] pixels) {
        return record(ImageFields.COUNT)
                .set(ImageFields.WIDTH, width)
                .set(ImageFields.HEIGHT, height)
                .set(ImageFields.PIXELS, bytes(pixels))
                .write();
    }

    RecordWriter record(int fieldCount) {
        return new RecordWriter(this, fieldCount);
    }

    /** Appends a row of values that have no names, such as colours. */
    int ints(int... fields) {
        int address = reserve(4 * fields.length);
        for (int index = 0; index < fields.length; index++) {
            bytes.putInt(address - start + 4 * index, fields[index]);
        }
        return address;
    }

    int list(int... entries) {
        int address = ints(entries.length);
        ints(entries);
        return address;
    }

    <T> int list(List<T> entries, ToIntFunction<T> writer) {
        return list(entries.stream().mapToInt(writer).toArray());
    }

    /** Appends a list in which each entry's index is its number, with absent ones between. */
    <T> int table(SortedMap<Integer, T> entries, ToIntFunction<T> writer) {
        int[] addresses = new int[entries.isEmpty() ? 0 : entries.lastKey() + 1];
        entries.forEach((number, entry) -> addresses[number] = writer.applyAsInt(entry));
        return list(addresses);
    }

    /** Appends a text. Equal texts share an address. */
    int text(String text) {
        return texts.computeIfAbsent(text, key -> bytes((text + '\0').getBytes(AgiText.CHARSET)));
    }

    /** Attributes the bytes appended since the last count to a part. */
    void count(PackPart part) {
        count(part, bytes.position() - counted);
        counted = bytes.position();
    }

    void count(PackPart part, int length) {
        parts.merge(part, length, Integer::sum);
    }

    Map<PackPart, Integer> parts() {
        return Collections.unmodifiableMap(parts);
    }

    int end() {
        return start + bytes.position();
    }

    Bytes content() {
        return Bytes.of(bytes.array(), bytes.position());
    }

    /** Ends the pack, given the art that lies between its header and this section. */
    PackImage finish(Bytes art) {
        reserve(SLACK);
        count(PackPart.OTHER);
        count(PackPart.OTHER, Header.SIZE);
        set(Header.LENGTH, end());
        return new PackImage(Bytes.of(header.array()), art, content(), parts());
    }

    static int padded(int length) {
        return (length + 3) & ~3;
    }

    private int reserve(int length) {
        int offset = bytes.position();
        if (length > bytes.remaining()) {
            bytes = ByteBuffer.wrap(Arrays.copyOf(bytes.array(), 2 * (offset + length)))
                    .order(ByteOrder.LITTLE_ENDIAN);
        }
        bytes.position(offset + length);
        return start + offset;
    }
}
