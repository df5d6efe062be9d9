package org.verbsmith.core.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.UUID;

/**
 * Where Verbsmith keeps what belongs to its user rather than to a project: {@code .verbsmith} in their home, unless the
 * property {@code verbsmith.home} names another folder.
 */
public final class UserFolder {
    private UserFolder() {}

    public static Path resolve(String name) {
        String usual = Path.of(System.getProperty("user.home"), ".verbsmith").toString();
        return Path.of(System.getProperty("verbsmith.home", usual), name);
    }

    /** A game's id can be any text, which a file's name can't. */
    public static String fileName(String gameId, String suffix) {
        return UUID.nameUUIDFromBytes(gameId.getBytes(UTF_8)) + suffix;
    }
}
