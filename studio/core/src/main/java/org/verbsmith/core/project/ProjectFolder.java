package org.verbsmith.core.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.disk.SafeFiles;
import org.verbsmith.core.problem.InputException;

/** Moves a project's files between memory and disk. */
final class ProjectFolder {
    private static final int FILE_MEGABYTE_LIMIT = 8;
    private static final int MEGABYTE_LIMIT = 64;
    private static final int FILE_LIMIT = 20_000;
    private static final int DEPTH = 8;

    private final Path folder;

    ProjectFolder(Path folder) {
        this.folder = folder;
    }

    ProjectFiles read() {
        SortedMap<String, Bytes> contents = new TreeMap<>();
        long total = 0;
        for (String path : paths()) {
            Bytes content = read(path);
            contents.put(path, content);
            total += content.length();
            if (total > MEGABYTE_LIMIT << 20) {
                throw new InputException(
                        folder + " holds more than " + MEGABYTE_LIMIT + " MB, the limit for a project.");
            }
        }
        return new ProjectFiles(contents);
    }

    /** Reads again if another studio saved meanwhile, since that could give half of its save. */
    ProjectFiles readSettled() {
        long before;
        ProjectFiles files;
        do {
            before = stamp();
            files = read();
            SafeFiles.recover(folder);
        } while (stamp() != before);
        return files;
    }

    /** Refuses if a file that would change on disk is no longer as it was last read or saved. */
    void update(ProjectFiles saved, ProjectFiles wanted) {
        SafeFiles.recover(folder);
        SortedSet<String> changed = wanted.differences(saved);
        if (onDisk(Settings.PATH).isEmpty()) {
            // The folder was moved or emptied, and the changes alone would be no project.
            changed.addAll(wanted.contents().keySet());
        }
        write(wanted, changed, () -> {
            onDisk(Settings.PATH).ifPresent(settings -> Settings.refuseNewer(ProjectFiles.decode(settings), folder));
            for (String path : changed) {
                Optional<Bytes> onDisk = onDisk(path);
                if (onDisk.isPresent() && !onDisk.equals(saved.get(path)) && !onDisk.equals(wanted.get(path))) {
                    throw new InputException(
                            folder.resolve(path)
                                    + " was changed by another program, so nothing was saved: save to another folder, or reopen the project.");
                }
            }
        });
    }

    /** With {@code force}, takes the place of any project that is there. */
    void create(ProjectFiles wanted, boolean force) {
        SafeFiles.requireVacant(folder, force);
        SortedSet<String> changed = new TreeSet<>(wanted.contents().keySet());
        if (Files.exists(folder.resolve(Settings.PATH))) {
            changed.addAll(paths());
        }
        write(wanted, changed, () -> SafeFiles.requireVacant(folder, force));
    }

    private void write(ProjectFiles wanted, Set<String> changed, Runnable check) {
        SortedMap<String, byte[]> written = new TreeMap<>();
        SortedSet<String> deleted = new TreeSet<>();
        for (String path : changed) {
            wanted.get(path).ifPresentOrElse(content -> written.put(path, content.toArray()), () -> deleted.add(path));
        }
        if (!changed.isEmpty()) {
            SafeFiles.update(folder, written, deleted, check);
        }
    }

    private Optional<Bytes> onDisk(String path) {
        return Files.isRegularFile(folder.resolve(path)) ? Optional.of(read(path)) : Optional.empty();
    }

    long stamp() {
        return paths().stream().map(folder::resolve).mapToLong(SafeFiles::stamp).sum();
    }

    private List<String> paths() {
        List<String> paths = new ArrayList<>();
        collect("", DEPTH, paths, new HashSet<>());
        return paths;
    }

    private void collect(String prefix, int depth, List<String> paths, Set<Path> visited) {
        Path parent = folder.resolve(prefix);
        try (Stream<Path> children = Files.list(parent)) {
            if (!visited.add(parent.toRealPath())) {
                throw new InputException(parent + " is reached twice, through a link.");
            }
            for (Path child : children.toList()) {
                String path = prefix + child.getFileName();
                boolean isFolder = Files.isDirectory(child);
                if (!Files.exists(child) || !ProjectFiles.isOurs(isFolder ? path + "/any.toml" : path)) {
                    continue;
                }
                if (Files.isSymbolicLink(child) && !child.toRealPath().startsWith(folder.toRealPath())) {
                    throw new InputException(child + " is a link that leads outside the project.");
                }
                if (isFolder && depth > 0) {
                    collect(path + "/", depth - 1, paths, visited);
                } else if (Files.isRegularFile(child)) {
                    paths.add(path);
                }
                if (paths.size() > FILE_LIMIT) {
                    throw new InputException(
                            folder + " holds more than " + FILE_LIMIT + " files, the limit for a project.");
                }
            }
        } catch (IOException e) {
            throw InputException.cannot("read", parent, e);
        }
    }

    private Bytes read(String path) {
        Path file = folder.resolve(path);
        try {
            if (Files.size(file) > FILE_MEGABYTE_LIMIT << 20) {
                throw new InputException(
                        file + " is larger than " + FILE_MEGABYTE_LIMIT + " MB, the limit for a project's file.");
            }
            return Bytes.of(Files.readAllBytes(file));
        } catch (IOException e) {
            throw InputException.cannot("read", file, e);
        }
    }
}
