package org.verbsmith.core.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.problem.Problem;

/**
 * The contents of a project's files at one moment, by paths with forward slashes.
 *
 * @param unread the problems of the files in its folder that were not read
 */
record ProjectFiles(SortedMap<String, Bytes> contents, List<Problem> unread) {
    static final String BYTE_ORDER_MARK = "\uFEFF";

    private static final String NAME = "[^./\\\\:\\p{Cntrl}][^/\\\\:\\p{Cntrl}]*";

    /**
     * Matches the project's paths. Anything else in the folder is the author's own, and is neither read nor touched.
     */
    private static final Pattern OURS =
            Pattern.compile("(verbsmith|words|items)\\.toml|original\\.zip|logic(/" + NAME + ")+(?<!~)"
                    + "|(pictures|views|sounds|palettes|rooms|iconbars|conversations|playtests)(/" + NAME
                    + ")+\\.(toml|pic|png|notes|bin|play|txt)");

    ProjectFiles {
        contents = Collections.unmodifiableSortedMap(new TreeMap<>(contents));
    }

    ProjectFiles(SortedMap<String, Bytes> contents) {
        this(contents, List.of());
    }

    static boolean isOurs(String path) {
        return OURS.matcher(path).matches();
    }

    static Bytes encode(String text) {
        return Bytes.of(text.getBytes(UTF_8));
    }

    static String decode(Bytes content) {
        String text = new String(content.toArray(), UTF_8).replace("\r\n", "\n");
        return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    }

    /** Whether {@link #decode} loses nothing. UTF-16 can pass for UTF-8, but is full of zeros. */
    static boolean isUtf8(Bytes content) {
        String text = new String(content.toArray(), UTF_8);
        return encode(text).equals(content) && !text.matches("(?s).?\\x00[^\\x00]\\x00.*");
    }

    Optional<Bytes> get(String path) {
        return Optional.ofNullable(contents.get(path));
    }

    /** The paths within a folder, whose name ends with a slash. */
    Set<String> pathsIn(String folder) {
        return contents.subMap(folder, folder + Character.MAX_VALUE).keySet();
    }

    /** Finds a file in any letter case, as source from DOS and Windows names its includes. */
    Optional<Bytes> getInAnyCase(String path) {
        // The top folders are always in lower case.
        String top = path.substring(0, path.indexOf('/') + 1);
        return get(path)
                .or(() -> pathsIn(top.toLowerCase(Locale.ROOT)).stream()
                        .filter(path::equalsIgnoreCase)
                        .findFirst()
                        .flatMap(this::get));
    }

    ProjectFiles with(String path, Bytes content) {
        if (!isOurs(path)) {
            throw new IllegalArgumentException("A project can't hold a file named " + path);
        }
        SortedMap<String, Bytes> changed = new TreeMap<>(contents);
        changed.put(path, content);
        return new ProjectFiles(changed, unread);
    }

    ProjectFiles without(String path) {
        SortedMap<String, Bytes> changed = new TreeMap<>(contents);
        changed.remove(path);
        return new ProjectFiles(changed, unread);
    }

    /** Returns the same files, reusing the other's instances where equal, which saves memory and speeds comparing. */
    ProjectFiles sharingWith(ProjectFiles other) {
        SortedMap<String, Bytes> shared = new TreeMap<>(contents);
        shared.replaceAll(
                (path, content) -> other.get(path).filter(content::equals).orElse(content));
        return new ProjectFiles(shared, unread);
    }

    /** The paths that were changed, added or removed. */
    SortedSet<String> differences(ProjectFiles other) {
        SortedSet<String> paths = new TreeSet<>();
        Map<String, Bytes> others = new HashMap<>(other.contents);
        contents.forEach((path, content) -> {
            if (!content.equals(others.remove(path))) {
                paths.add(path);
            }
        });
        paths.addAll(others.keySet());
        return paths;
    }
}
