package org.verbsmith.core.things;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.project.text.TomlEntries;
import org.verbsmith.core.project.text.TomlFile;

/**
 * How a thing takes part in scenes, talk and the inventory.
 *
 * @param hidden whether it is absent until an effect shows it
 * @param portrait the view whose first cel is shown beside what it says
 * @param picture the view whose first cel the inventory shows
 * @param leadsTo the room that it is a door to
 * @param arrival where ego stands in that room, if not where the room's logic puts it
 */
public record Staging(
        boolean hidden,
        Optional<Integer> portrait,
        Optional<Integer> picture,
        Optional<Integer> leadsTo,
        Optional<Point> arrival) {
    public static final Staging NONE =
            new Staging(false, Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());

    static final String PORTRAIT = "portrait";
    static final String PICTURE = "picture";
    static final String LEADS_TO = "leads-to";
    static final String ARRIVAL = "arrival";

    public Staging withHidden(boolean newHidden) {
        return new Staging(newHidden, portrait, picture, leadsTo, arrival);
    }

    public Staging withPortrait(Optional<Integer> newPortrait) {
        return new Staging(hidden, newPortrait, picture, leadsTo, arrival);
    }

    public Staging withPicture(Optional<Integer> newPicture) {
        return new Staging(hidden, portrait, newPicture, leadsTo, arrival);
    }

    /** Sets the room. A door that leads nowhere loses its arrival. */
    public Staging withLeadsTo(Optional<Integer> newRoom) {
        return new Staging(hidden, portrait, picture, newRoom, newRoom.flatMap(room -> arrival));
    }

    public Staging withArrival(Optional<Point> newArrival) {
        return new Staging(hidden, portrait, picture, leadsTo, newArrival);
    }

    /** Takes from another whatever this leaves unset. */
    Staging joinedWith(Staging other) {
        Staging door = leadsTo.isPresent() ? this : other;
        return new Staging(
                hidden || other.hidden,
                portrait.or(other::portrait),
                picture.or(other::picture),
                door.leadsTo,
                door.arrival);
    }

    static Staging read(TomlFile.Section entry) {
        if (entry.has(ARRIVAL) && !entry.has(LEADS_TO)) {
            entry.error(ARRIVAL, "An arrival needs \"leads-to\", the room that it is in.");
        }
        return new Staging(
                entry.isTrue("hidden"),
                resourceNumber(entry, PORTRAIT),
                resourceNumber(entry, PICTURE),
                resourceNumber(entry, LEADS_TO),
                ShapeFormat.point(entry, ARRIVAL));
    }

    public static Optional<Integer> resourceNumber(TomlFile.Section table, String key) {
        return table.has(key) ? table.integer(key, 0, ResourceId.HIGHEST_NUMBER) : Optional.empty();
    }

    void putInto(Map<String, Optional<?>> values) {
        values.put("hidden", TomlEntries.unlessFalse(hidden));
        values.put(PORTRAIT, portrait);
        values.put(PICTURE, picture);
        values.put(LEADS_TO, leadsTo);
        values.put(ARRIVAL, arrival.map(place -> ShapeFormat.flat(List.of(place))));
    }
}
