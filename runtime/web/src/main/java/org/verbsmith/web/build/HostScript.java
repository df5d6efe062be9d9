package org.verbsmith.web.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/** Writes the script that TeaVM has built into the sources, or compares it with the one there. */
public final class HostScript {
    static final String HASH = "runtime/web/src/main/resources/org/verbsmith/web/host.sha256";

    private static final List<String> SOURCES = List.of("runtime/engine/src/main/java", "runtime/web/src/main/java");

    private HostScript() {}

    /** Takes the checkout's root, and {@code write} or {@code compare}. */
    public static void main(String[] arguments) throws IOException, NoSuchAlgorithmException {
        Path root = Path.of(arguments[0]);
        Path committed = root.resolve(HASH).resolveSibling("host.js");
        byte[] script = Files.readAllBytes(root.resolve("runtime/web/target/teavm/host.js"));
        if (arguments[1].equals("write")) {
            Files.write(committed, script);
            Files.writeString(root.resolve(HASH), sourceHash(root) + "\n");
            Files.write(root.resolve("runtime/web/target/classes/org/verbsmith/web/host.js"), script);
        } else if (!Arrays.equals(script, Files.readAllBytes(committed))) {
            throw new IllegalStateException(
                    committed + " is not what its sources give. Run: mvn -Phosts process-classes");
        }
    }

    static String sourceHash(Path root) throws IOException, NoSuchAlgorithmException {
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        for (String folder : SOURCES) {
            try (Stream<Path> walk = Files.walk(root.resolve(folder))) {
                List<Path> files = walk.filter(file -> file.toString().endsWith(".java"))
                        .sorted(Comparator.comparing(file -> file.toString().replace('\\', '/')))
                        .toList();
                for (Path file : files) {
                    digest.update(Files.readAllBytes(file));
                }
            }
        }
        return HexFormat.of().formatHex(digest.digest());
    }
}
