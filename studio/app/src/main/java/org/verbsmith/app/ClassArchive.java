package org.verbsmith.app;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.verbsmith.app.cli.ExitStatus;
import org.verbsmith.core.project.disk.UserFolder;

/**
 * The classes that a command loaded in its first run, in the form that the JVM maps straight into memory. It is only a
 * cache: where it can't be had, the command runs without it.
 */
final class ClassArchive {
    /** These load too few classes to stand for a command. */
    private static final Set<String> QUESTIONS = Set.of("-h", "--help", "-V", "--version", "--licences");

    /** The statuses of a run that did its work. The last is that of a JVM that was asked to end. */
    private static final Set<Integer> WHOLE_RUNS = Set.of(ExitStatus.DONE, ExitStatus.PROBLEMS, 143);

    /** A JVM that runs out of room for its archive fails, though the command did not. */
    private static final long LEAST_FREE_BYTES = 256L << 20;

    private final Path folder;
    private final String command;
    private final Path file;
    private final Path draft;

    /** {@code origin} differs whenever the JVM would find the archive stale. */
    ClassArchive(Path folder, String command, int origin) {
        this.folder = folder;
        this.command = command;
        file = folder.resolve(command + "-" + Integer.toHexString(origin) + ".jsa");
        draft = folder.resolve(command + "-" + Long.toHexString(System.nanoTime()) + ".draft");
    }

    /** Empty unless the class path is one jar, and the JVM has the archive of its own that ours extends. */
    static Optional<ClassArchive> of(String classPath, List<String> options, List<String> arguments) {
        File jar = new File(classPath);
        String allOptions = String.join(" ", options);
        if (!jar.isFile()
                || !System.getProperty("java.vm.info", "").contains("sharing")
                || allOptions.contains("Archive")
                || allOptions.contains("-XX:AOT")
                || !Collections.disjoint(arguments, QUESTIONS)) {
            return Optional.empty();
        }
        int origin = Objects.hash(
                classPath,
                jar.length(),
                jar.lastModified(),
                System.getProperty("java.home"),
                System.getProperty("java.vm.version"),
                allOptions);
        try {
            return Optional.of(new ClassArchive(UserFolder.resolve("cache"), commandOf(arguments), origin));
        } catch (InvalidPathException garbledHome) {
            return Optional.empty();
        }
    }

    /** The subcommand, or a name for the window with or without something to open. */
    static String commandOf(List<String> arguments) {
        if (arguments.isEmpty()) {
            return "welcome";
        }
        String first = arguments.get(0);
        for (int index = 0; index < first.length(); index++) {
            if (first.charAt(index) < 'a' || first.charAt(index) > 'z') {
                return "studio";
            }
        }
        return arguments.size() == 1 && new File(first).exists() ? "studio" : first;
    }

    /** The options that make a JVM use the archive, or else write a draft of it as it ends. */
    List<String> options() {
        // The JVM would take such a path for a list of archives.
        if (file.toString().contains(File.pathSeparator)) {
            return List.of();
        } else if (Files.exists(file)) {
            return List.of("-XX:SharedArchiveFile=" + file);
        }
        return hasRoom(folder.toFile()) ? List.of("-XX:ArchiveClassesAtExit=" + draft) : List.of();
    }

    private static boolean hasRoom(File folder) {
        return (folder.isDirectory() || folder.mkdirs())
                && folder.canWrite()
                && folder.getUsableSpace() > LEAST_FREE_BYTES;
    }

    /** Puts the draft of a run that has ended in place of the command's older archives. */
    void keepAfter(int status) {
        // The JVM writes it read-only, and Windows would not delete it so.
        if (!draft.toFile().setWritable(true)) {
            return;
        }
        try {
            if (WHOLE_RUNS.contains(status)) {
                keep();
            } else {
                Files.delete(draft);
            }
        } catch (IOException inUseOrGone) {
            // Another run of the command is at work, and the next to keep a draft clears up.
        }
    }

    private void keep() throws IOException {
        // Half an archive, as a power cut could leave, would crash every later run.
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
            channel.force(false);
        }
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        try (DirectoryStream<Path> archives = Files.newDirectoryStream(folder, command + "-*")) {
            for (Path archive : archives) {
                if (!archive.equals(file)) {
                    Files.delete(archive);
                }
            }
        }
    }
}
