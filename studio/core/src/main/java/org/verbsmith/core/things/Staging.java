package org.verbsmith.core.things;

import java.util.Map;
import java.util.Optional;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.project.text.TomlEntries;
import org.verbsmith.core.project.text.TomlFile;

/**
 * How a thing takes part in scenes, talk and the inventory.
 *
 * @param hidden whether it is absent until an effect shows it
 * @param portrait the view whose first cel is shown beside what it says
 * @param picture the view whose first cel the inventory shows
 */
public record Staging(boolean hidden, Optional<Integer> portrait, Optional<Integer> picture) {
    public static final Staging NONE = new Staging(false, Optional.empty(), Optional.empty());

    static final String PORTRAIT = "portrait";
    static final String PICTURE = "picture";

    public Staging withHidden(boolean newHidden) {
        return new Staging(newHidden, portrait, picture);
    }

    public Staging withPortrait(Optional<Integer> newPortrait) {
        return new Staging(hidden, newPortrait, picture);
    }

    public Staging withPicture(Optional<Integer> newPicture) {
        return new Staging(hidden, portrait, newPicture);
    }

    /** Takes from another whatever this leaves unset. */
    Staging joinedWith(Staging other) {
        return new Staging(hidden || other.hidden, portrait.or(other::portrait), picture.or(other::picture));
    }

    static Staging read(TomlFile.Section entry) {
        return new Staging(entry.isTrue("hidden"), resourceNumber(entry, PORTRAIT), resourceNumber(entry, PICTURE));
    }

    public static Optional<Integer> resourceNumber(TomlFile.Section table, String key) {
        return table.has(key) ? table.integer(key, 0, ResourceId.HIGHEST_NUMBER) : Optional.empty();
    }

    void putInto(Map<String, Optional<?>> values) {
        values.put("hidden", TomlEntries.unlessFalse(hidden));
        values.put(PORTRAIT, portrait);
        values.put(PICTURE, picture);
    }
}
