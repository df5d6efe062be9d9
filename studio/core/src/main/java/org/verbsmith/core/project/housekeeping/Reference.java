package org.verbsmith.core.project.housekeeping;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.verbsmith.core.problem.Place;
import org.verbsmith.core.project.Project;

/**
 * A place that names an asset, or may do so.
 *
 * @param line the line's text
 * @param caution why the author should look at it; empty for a plain usage
 */
public record Reference(Place place, String line, String caution) {
    static Reference at(Project project, Place place, String caution) {
        String text = project.text(place.file()).orElse("");
        int start = Math.min(place.start(), text.length());
        int end = text.indexOf('\n', start);
        return new Reference(
                place,
                text.substring(text.lastIndexOf('\n', start - 1) + 1, end < 0 ? text.length() : end)
                        .strip(),
                caution);
    }

    /** One reference for each line, in the order of the files. */
    static List<Reference> byLine(Stream<Reference> references) {
        Set<String> seen = new HashSet<>();
        return references
                .sorted(Comparator.comparing((Reference each) -> each.place.file())
                        .thenComparingInt(each -> each.place.line()))
                .filter(each -> seen.add(each.where()))
                .toList();
    }

    /** Such as "logic/002.lgc:14". */
    public String where() {
        return place.line() == 0 ? place.file() : place.file() + ":" + place.line();
    }
}
