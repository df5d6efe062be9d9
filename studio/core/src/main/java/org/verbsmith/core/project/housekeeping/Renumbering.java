package org.verbsmith.core.project.housekeeping;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.verbsmith.core.logic.NumberFlow;
import org.verbsmith.core.logic.Symbol.Kind;
import org.verbsmith.core.logic.edit.TextEdit;
import org.verbsmith.core.problem.Place;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.things.edit.ItemEdits;

/** Rewrites the places that name some kinds of asset by one number. The assets' own files are left to the caller. */
final class Renumbering {
    private final Project project;
    private final NumberIndex index;
    private final Set<Kind> kinds;
    private final int from;
    private final int to;
    private final Map<Place, String> edits = new HashMap<>();
    private final List<Reference> followed = new ArrayList<>();

    Renumbering(Project project, NumberIndex index, Set<Kind> kinds, int from, int to) {
        this.project = project;
        this.index = index;
        this.kinds = kinds;
        this.from = from;
        this.to = to;
        List<NumberFlow.Written> all = index.written(from);
        Set<Place> shared = all.stream()
                .filter(each -> !kinds.containsAll(each.sense().get().sure()))
                .flatMap(each -> each.define().stream())
                .map(index::actual)
                .collect(Collectors.toSet());
        for (NumberFlow.Written each : all) {
            if (each.sense().get().isOnly(kinds)) {
                follow(
                        index.actual(each.place()),
                        each.define().map(index::actual).filter(define -> !shared.contains(define)));
            }
        }
        index.idleDefines(kinds, from).forEach(define -> follow(index.actual(define), Optional.empty()));
        if (kinds.contains(Kind.ITEM)) {
            moveItem();
        }
    }

    List<Reference> followed() {
        return Reference.byLine(followed.stream());
    }

    Project apply() {
        Map<String, List<TextEdit>> byFile = new TreeMap<>();
        edits.forEach((place, text) ->
                byFile.computeIfAbsent(place.file(), path -> new ArrayList<>()).add(TextEdit.replacing(place, text)));
        Project result = project;
        for (Map.Entry<String, List<TextEdit>> file : byFile.entrySet()) {
            String text = project.text(file.getKey()).orElseThrow();
            result = result.withText(file.getKey(), TextEdit.applyAll(file.getValue(), text));
        }
        return result;
    }

    /** Changes a name's define. With none that may change, the number takes the place of whatever is written. */
    private void follow(Place place, Optional<Place> define) {
        followed.add(Reference.at(project, place, ""));
        define.ifPresent(value -> followed.add(Reference.at(project, value, "")));
        Place target = define.orElse(place);
        if (!isItemName(target)) {
            edits.put(target, (textAt(target).matches("[iI]\\d+") ? "i" : "") + to);
        }
    }

    /** Swaps the two entries of {@code items.toml}, and numbers the quoted names that would then mean a namesake. */
    private void moveItem() {
        DataNumbers.itemKey(project, from).ifPresent(key -> edits.put(key, Integer.toString(to)));
        DataNumbers.itemKey(project, to).ifPresent(key -> edits.put(key, Integer.toString(from)));
        List<String> names = new ArrayList<>(project.compile().game().inventory().items().stream()
                .map(item -> item.name().toLowerCase(Locale.ROOT))
                .toList());
        List<Integer> namesakes = Stream.of(names.get(from), ItemEdits.UNUSED)
                .map(names::indexOf)
                .filter(first -> first >= 0)
                .toList();
        names.addAll(Collections.nCopies(Math.max(0, to + 1 - names.size()), ItemEdits.UNUSED));
        Collections.swap(names, from, to);
        for (int before : namesakes) {
            int after = before == from ? to : before;
            if (names.indexOf(names.get(after)) != after) {
                index.written(before).stream()
                        .filter(each ->
                                each.define().isEmpty() && each.sense().get().isOnly(kinds))
                        .map(each -> index.actual(each.place()))
                        .filter(this::isItemName)
                        .forEach(place -> edits.put(place, "i" + after));
            }
        }
    }

    /** Whether an item is named here by its text, in quotes or through a define, which needs no number. */
    private boolean isItemName(Place place) {
        return kinds.contains(Kind.ITEM)
                && index.written(from).stream()
                        .noneMatch(each -> each.define().isPresent()
                                && index.actual(each.place()).equals(place))
                && !textAt(place).matches("[iI+]?\\d\\w*");
    }

    private String textAt(Place place) {
        return project.text(place.file()).orElseThrow().substring(place.start(), place.start() + place.length());
    }
}
