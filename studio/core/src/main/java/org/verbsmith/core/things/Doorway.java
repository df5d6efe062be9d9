package org.verbsmith.core.things;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.project.text.TomlFile;

/**
 * Where a door leads.
 *
 * @param arrival where ego stands in that room, if not where the room's logic puts it
 */
public record Doorway(int room, Optional<Point> arrival) {
    static final String LEADS_TO = "leads-to";

    private static final String ARRIVAL = "arrival";

    static Optional<Doorway> read(TomlFile.Section entry) {
        if (entry.has(ARRIVAL) && !entry.has(LEADS_TO)) {
            entry.error(ARRIVAL, "An arrival needs \"leads-to\", the room that it is in.");
        }
        return Staging.resourceNumber(entry, LEADS_TO)
                .map(room -> new Doorway(room, ShapeFormat.point(entry, ARRIVAL)));
    }

    static void putInto(Map<String, Optional<?>> values, Optional<Doorway> doorway) {
        values.put(LEADS_TO, doorway.map(Doorway::room));
        values.put(ARRIVAL, doorway.flatMap(Doorway::arrival).map(place -> ShapeFormat.flat(List.of(place))));
    }
}
