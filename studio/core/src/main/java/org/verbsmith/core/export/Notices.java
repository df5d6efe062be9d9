package org.verbsmith.core.export;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the licences of the libraries in the studio, and in its exports, ask to be passed on. */
public final class Notices {
    private Notices() {}

    public static String ofStudio() {
        return join("studio.txt", "exports.txt", "Apache-2.0.txt", "GPL-2.0-with-Classpath-exception.txt");
    }

    static String ofExports() {
        return join("exports.txt", "Apache-2.0.txt");
    }

    /** With plain line ends whatever the checkout has, so that an export's bytes don't depend on it. */
    private static String join(String... names) {
        return Stream.of(names)
                .map(Notices::read)
                .flatMap(text -> (text + "\n").lines())
                .collect(Collectors.joining("\n"));
    }

    private static String read(String name) {
        try (InputStream file =
                Objects.requireNonNull(Notices.class.getResourceAsStream("/META-INF/licences/" + name), name)) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
