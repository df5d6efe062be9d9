package org.verbsmith.core.disk;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.verbsmith.core.problem.InputException;

/** Writes that happen whole or not at all. Failures are thrown as {@link InputException}. */
public final class SafeFiles {
    private SafeFiles() {}

    /** Makes or replaces one file, and any folders above it. */
    public static void write(Path file, byte[] content) {
        if (Files.isDirectory(file)) {
            throw new InputException("Cannot write " + file + ": it is a folder.");
        }
        Path draft = file.toAbsolutePath().resolveSibling(".verbsmith-" + UUID.randomUUID());
        try (Closeable cleanUp = () -> Files.deleteIfExists(draft)) {
            writeNew(draft, content);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw InputException.cannot("write", file, e);
        }
    }

    /** Writes some files of a folder and deletes others. Paths are relative, with forward slashes. */
    public static void update(Path folder, Map<String, byte[]> written, Set<String> deleted) {
        try {
            new FolderUpdate(folder, () -> {}).apply(written, deleted);
        } catch (IOException e) {
            throw InputException.cannot("write to", folder, e);
        }
    }

    /** Takes back an update that a crash cut short. Call it before reading the folder. */
    public static void recover(Path folder) {
        try {
            new FolderUpdate(folder, () -> {}).recover();
        } catch (IOException e) {
            throw InputException.cannot("take back an unfinished save in", folder, e);
        }
    }

    /** Whether a folder can be filled without replacing anything. Hidden files, such as git's, don't count. */
    public static boolean isVacant(Path folder) {
        if (!Files.isDirectory(folder)) {
            return !Files.exists(folder);
        }
        try (Stream<Path> children = Files.list(folder)) {
            return children.allMatch(child -> child.getFileName().toString().startsWith("."));
        } catch (IOException e) {
            throw InputException.cannot("read", folder, e);
        }
    }

    /** Refuses a folder that is not vacant, unless the user insists. */
    public static void requireVacant(Path folder, boolean force) {
        if (Files.isRegularFile(folder)) {
            throw new InputException("Cannot write to " + folder + ": it is a file, not a folder.");
        }
        recover(folder);
        if (!force && !isVacant(folder)) {
            throw new InputException(
                    folder + " is not empty: choose another folder, or pass --force to write over it.");
        }
    }

    static void writeNew(Path file, byte[] content) throws IOException {
        Files.createDirectories(file.getParent());
        Files.write(file, content, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE, StandardOpenOption.DSYNC);
    }
}
