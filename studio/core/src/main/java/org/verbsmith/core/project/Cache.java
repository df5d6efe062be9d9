package org.verbsmith.core.project;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.verbsmith.core.agi.Bytes;

/** Remembers the last thing made for each key, and what went into it. All snapshots of a project share one. */
final class Cache {
    /** Hands out files, and notes which were asked for. */
    static final class Inputs {
        private final ProjectFiles files;
        private final Map<String, Optional<Bytes>> asked = new HashMap<>();

        private Inputs(ProjectFiles files) {
            this.files = files;
        }

        Optional<Bytes> bytes(String path) {
            return asked.computeIfAbsent(path, files::getInAnyCase);
        }

        Optional<String> text(String path) {
            return bytes(path).map(ProjectFiles::decode);
        }
    }

    private record Entry(Object context, Map<String, Optional<Bytes>> asked, Object result) {
        boolean holdsFor(Object newContext, ProjectFiles files) {
            return Objects.equals(context, newContext)
                    && asked.entrySet().stream()
                            .allMatch(file -> files.getInAnyCase(file.getKey()).equals(file.getValue()));
        }
    }

    private final Map<String, Entry> entries = new ConcurrentHashMap<>();

    /** Always runs {@code make}, which may reuse parts of what it made last time. */
    @SuppressWarnings("unchecked") // Each key is used with one type.
    <T> T update(String key, Function<Optional<T>, T> make) {
        T result = make.apply(Optional.ofNullable(entries.get(key)).map(entry -> (T) entry.result()));
        entries.put(key, new Entry(key, Map.of(), requireNonNull(result)));
        return result;
    }

    /** Runs {@code make} only if the context, or a file that it asked for last time, is different now. */
    @SuppressWarnings("unchecked") // Each key is used with one type.
    <T> T get(String key, Object context, ProjectFiles files, Function<Inputs, T> make) {
        Entry entry = entries.get(key);
        if (entry == null || !entry.holdsFor(context, files)) {
            Inputs inputs = new Inputs(files);
            entry = new Entry(context, inputs.asked, requireNonNull(make.apply(inputs)));
            entries.put(key, entry);
        }
        return (T) entry.result();
    }
}
