package org.verbsmith.core.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.verbsmith.core.problem.InputException;

/**
 * Changes several files as one. New contents are staged first and the old files are moved aside, not overwritten. For
 * as long as the journal exists the update counts as not done, and is taken back by whoever finds it.
 */
final class FolderUpdate {
    static final String STAGE = ".verbsmith-save";

    private interface Work {
        void run() throws IOException;
    }

    private final Path folder;
    private final Path stage;
    private final Path oldFiles;
    private final Path newFiles;
    private final Path journal;
    private final Path lock;

    FolderUpdate(Path folder) {
        this.folder = folder.toAbsolutePath().normalize();
        this.stage = this.folder.resolve(STAGE);
        this.oldFiles = stage.resolve("old");
        this.newFiles = stage.resolve("new");
        this.journal = stage.resolve("added");
        this.lock = stage.resolve("lock");
    }

    void apply(Map<String, byte[]> written, Set<String> deleted, Runnable check) throws IOException {
        whileLocked(() -> {
            rollBack();
            check.run();
            try {
                stage(written);
                swap(written.keySet(), deleted);
            } catch (IOException | InputException failure) {
                try {
                    rollBack();
                } catch (IOException leftForNextTime) {
                    failure.addSuppressed(leftForNextTime);
                }
                throw failure;
            }
        });
    }

    void recover() throws IOException {
        if (Files.isDirectory(stage, LinkOption.NOFOLLOW_LINKS) && Files.exists(journal)) {
            whileLocked(this::rollBack);
        }
    }

    private void stage(Map<String, byte[]> written) throws IOException {
        // In this order, what a folder holds comes before the folder.
        Set<String> added = new TreeSet<>(Comparator.reverseOrder());
        for (Map.Entry<String, byte[]> file : written.entrySet()) {
            for (Path path = target(file.getKey());
                    path != null && !Files.exists(path, LinkOption.NOFOLLOW_LINKS);
                    path = path.getParent()) {
                added.add(folder.relativize(path).toString().replace('\\', '/'));
            }
            Files.createDirectories(newFiles.resolve(file.getKey()).getParent());
            Files.write(newFiles.resolve(file.getKey()), file.getValue(), StandardOpenOption.CREATE_NEW);
        }
        SafeFiles.force(written.keySet().stream().map(newFiles::resolve).toList());
        Path draft = stage.resolve("draft");
        SafeFiles.writeNew(draft, String.join("\n", added).getBytes(UTF_8));
        move(draft, journal);
    }

    private void swap(Set<String> written, Set<String> deleted) throws IOException {
        for (String path : deleted) {
            moveAside(path);
        }
        for (String path : written) {
            moveAside(path);
            move(newFiles.resolve(path), target(path));
        }
        Files.delete(journal);
    }

    private void moveAside(String path) throws IOException {
        Path file = target(path);
        if (Files.isDirectory(file)) {
            throw new FileAlreadyExistsException(file.toString());
        }
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            move(file, oldFiles.resolve(path));
        }
    }

    private void rollBack() throws IOException {
        if (Files.exists(journal)) {
            for (String added : Files.readAllLines(journal)) {
                if (!added.isEmpty()) {
                    deleteUnlessFilled(target(added));
                }
            }
            for (Path old : deepestFirst(oldFiles)) {
                if (!Files.isDirectory(old, LinkOption.NOFOLLOW_LINKS)) {
                    move(old, target(oldFiles.relativize(old).toString()));
                }
            }
            Files.delete(journal);
        }
        clearStage();
    }

    private static void deleteUnlessFilled(Path path) throws IOException {
        try {
            Files.deleteIfExists(path);
        } catch (DirectoryNotEmptyException usedSince) {
            // The folder now holds something of the author's.
        }
    }

    private void clearStage() throws IOException {
        for (Path leftover : deepestFirst(stage)) {
            if (!leftover.equals(lock) && !leftover.equals(stage)) {
                Files.delete(leftover);
            }
        }
    }

    /** The lock keeps another program from taking back an update that is still running. */
    private void whileLocked(Work work) throws IOException {
        synchronized (FolderUpdate.class) {
            Files.createDirectories(folder);
            Files.createDirectories(target(STAGE + "/lock").getParent());
            try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                // A lock that its last holder has just deleted keeps nobody out.
                if (channel.tryLock() == null || !Files.exists(lock)) {
                    throw new InputException("Another program is saving to " + folder + ": try again in a moment.");
                }
                try (Closeable cleanUp = this::removeStageIfSettled) {
                    work.run();
                }
            }
        }
    }

    private void removeStageIfSettled() {
        try {
            if (!Files.exists(journal)) {
                clearStage();
                Files.delete(lock);
                Files.delete(stage);
            }
        } catch (IOException leftForNextTime) {
            // Without a journal the stage means nothing, and the next update clears it.
        }
    }

    private Path target(String path) throws IOException {
        Path file = folder.resolve(path).normalize();
        Path existing = file.getParent();
        while (existing != null && !Files.exists(existing)) {
            existing = existing.getParent();
        }
        if (existing == null || !existing.toRealPath().startsWith(folder.toRealPath())) {
            throw new InputException("Cannot write " + path + ": it leads outside " + folder + ".");
        }
        return file;
    }

    private void move(Path from, Path to) throws IOException {
        Files.createDirectories(to.getParent());
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
    }

    private static List<Path> deepestFirst(Path root) throws IOException {
        if (!Files.exists(root)) {
            return List.of();
        }
        try (Stream<Path> paths = Files.walk(root)) {
            return paths.sorted(Comparator.reverseOrder()).toList();
        }
    }
}
