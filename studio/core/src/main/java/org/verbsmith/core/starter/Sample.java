package org.verbsmith.core.starter;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.Settings;

/** Last Light, which the build copies from {@code samples/} into the jar. */
public final class Sample {
    private Sample() {}

    /** A copy in memory. */
    public static Project open() {
        return at(Objects.requireNonNull(Sample.class.getResource("sample/" + Settings.PATH)));
    }

    static Project at(URL settings) {
        try {
            if (settings.openConnection() instanceof JarURLConnection entry) {
                try (FileSystem jar = FileSystems.newFileSystem(pathOf(entry.getJarFileURL()))) {
                    return read(jar.getPath(entry.getEntryName()));
                }
            }
            return read(pathOf(settings));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Path pathOf(URL file) {
        return Path.of(URI.create(file.toString()));
    }

    private static Project read(Path settings) throws IOException {
        Path folder = Objects.requireNonNull(settings.getParent());
        Map<String, Bytes> contents = new HashMap<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                contents.put(folder.relativize(file).toString().replace('\\', '/'), Bytes.of(Files.readAllBytes(file)));
            }
        }
        return Project.of(contents);
    }
}
