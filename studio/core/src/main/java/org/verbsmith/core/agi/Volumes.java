package org.verbsmith.core.agi;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.verbsmith.core.problem.Problem;

/** Follows a game's directories into its volume files. */
final class Volumes {
    static final int SIGNATURE = 0x1234;

    private static final int ENTRY_SIZE = 3;
    private static final int ABSENT_VOLUME = 15;
    private static final int PACKED_PICTURE = 0x80;

    /** A resource as a version 2 volume would hold it, and the file that it came from. */
    record Stored(String file, Bytes content) {}

    private final GameFolder folder;
    private final Optional<String> v3Id;
    private final List<Problem> problems;
    private final Map<String, byte[]> volumes = new HashMap<>();
    private final SortedMap<String, Integer> lostWithVolume = new TreeMap<>();
    private final SortedMap<ResourceId, Stored> found = new TreeMap<>();

    private Volumes(GameFolder folder, List<Problem> problems) {
        this.folder = folder;
        this.v3Id = folder.v3Id();
        this.problems = problems;
    }

    static SortedMap<ResourceId, Stored> read(GameFolder folder, List<Problem> problems) {
        Volumes volumes = new Volumes(folder, problems);
        for (ResourceKind kind : ResourceKind.values()) {
            volumes.readTable(kind, new ByteReader(volumes.table(kind)));
        }
        volumes.lostWithVolume.forEach((file, count) -> problems.add(Problem.warning(
                file, 0, "This volume is missing, and with it " + count + " of the game's resources.")));
        return volumes.found;
    }

    private byte[] table(ResourceKind kind) {
        if (v3Id.isEmpty()) {
            return folder.read(kind.directoryFile());
        }
        byte[] directory = folder.read(v3Id.get() + "DIR");
        ByteReader offsets =
                new ByteReader(directory, 2 * List.of(ResourceKind.values()).indexOf(kind));
        int start = Math.min(offsets.u16(), directory.length);
        int end = kind == ResourceKind.SOUND ? directory.length : Math.min(offsets.u16(), directory.length);
        return Arrays.copyOfRange(directory, start, Math.max(start, end));
    }

    private void readTable(ResourceKind kind, ByteReader table) {
        for (int number = 0; number <= ResourceId.HIGHEST_NUMBER && table.remaining() >= ENTRY_SIZE; number++) {
            int entry = table.u8() << 16 | table.u16BigEndian();
            if (entry >> 20 != ABSENT_VOLUME) {
                readEntry(new ResourceId(kind, number), v3Id.orElse("") + "VOL." + (entry >> 20), entry & 0xFFFFF);
            }
        }
    }

    private void readEntry(ResourceId id, String file, int offset) {
        boolean needed = id.equals(GameReader.FIRST_LOGIC) || file.endsWith(".0");
        if (!folder.has(file) && !needed) {
            lostWithVolume.merge(file, 1, Integer::sum);
            return;
        }
        byte[] volume = volumes.computeIfAbsent(file, folder::read);
        try {
            found.put(id, new Stored(file, Bytes.of(record(id, new ByteReader(volume, offset)))));
        } catch (FormatException e) {
            problems.add(Problem.warning(file, 0, id + " is left out, because " + e.getMessage() + "."));
        }
    }

    private byte[] record(ResourceId id, ByteReader in) {
        if (in.u16BigEndian() != SIGNATURE) {
            throw new FormatException("it is not where the directory says");
        }
        boolean packedPicture = (in.u8() & PACKED_PICTURE) != 0 && v3Id.isPresent();
        int length = in.u16();
        int storedLength = v3Id.isPresent() ? in.u16() : length;
        byte[] stored = in.bytes(Math.min(storedLength, in.remaining()));
        if (packedPicture) {
            return Compression.expandPicture(stored);
        }
        if (storedLength == length) {
            return stored;
        }
        byte[] expanded = Compression.expandLzw(stored, length);
        return id.kind() == ResourceKind.LOGIC ? LogicFormat.encrypt(expanded) : expanded;
    }
}
