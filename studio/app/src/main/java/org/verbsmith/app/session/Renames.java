package org.verbsmith.app.session;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.verbsmith.core.agi.Inventory;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.ResourcePaths;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.core.things.edit.ItemEdits;

/** Compares two versions of a project for renamed files and deleted rooms. */
public final class Renames {
    private Renames() {}

    /**
     * The new path of a file that has gone: the one new file with the same number, or else with the same content, or
     * else the one that took its place under another number.
     */
    public static Optional<String> newPath(String path, Project before, Project after) {
        if (!before.paths().contains(path) || after.paths().contains(path)) {
            return Optional.empty();
        }
        List<String> added = after.paths().stream()
                .filter(other -> !before.paths().contains(other))
                .toList();
        return only(added, other -> withoutName(other).equals(withoutName(path)))
                .or(() -> only(added, other -> after.bytes(other).equals(before.bytes(path))))
                .or(() -> only(added, other -> withoutNumber(other).equals(withoutNumber(path))));
    }

    /** Whether a room had a logic in one build and has none in the next. */
    public static boolean isRoomDeleted(int room, Build before, Build after) {
        return before.compiled().logicFile(room).isPresent()
                && after.compiled().logicFile(room).isEmpty();
    }

    /** The number that a room has in the next build; empty if it has been deleted. */
    public static Optional<Integer> roomAfter(int room, Build before, Build after) {
        return isRoomDeleted(room, before, after)
                ? before.compiled()
                        .logicFile(room)
                        .flatMap(path -> newPath(path, before.project(), after.project()))
                        .flatMap(ResourcePaths::idOf)
                        .map(ResourceId::number)
                : Optional.of(room);
    }

    /** Whether a resource or an item has another number in the next build, which a running game can't know of. */
    public static boolean isRenumbered(Build before, Build after) {
        List<Inventory.Item> old = before.compiled().game().inventory().items();
        List<Inventory.Item> now = after.compiled().game().inventory().items();
        return before.compiled().files().entrySet().stream()
                        .anyMatch(file -> !after.compiled().files().containsKey(file.getKey())
                                && newPath(file.getValue(), before.project(), after.project())
                                        .isPresent())
                || (!old.equals(now) && sortedNames(old).equals(sortedNames(now)) && isMoved(old, now));
    }

    private static boolean isMoved(List<Inventory.Item> old, List<Inventory.Item> now) {
        return sortedNames(old).stream()
                .anyMatch(name -> names(old).indexOf(name) != names(now).indexOf(name));
    }

    private static List<String> names(List<Inventory.Item> items) {
        return items.stream().map(Inventory.Item::name).toList();
    }

    private static List<String> sortedNames(List<Inventory.Item> items) {
        return names(items).stream()
                .filter(name -> !name.equals(ItemEdits.UNUSED))
                .sorted()
                .toList();
    }

    private static String withoutNumber(String path) {
        return path.replaceFirst("/\\d+", "/#");
    }

    /** Turns "logic/002-jetty.lgc" into "logic/002.lgc". */
    private static String withoutName(String path) {
        return path.replaceFirst("(/\\d+)[-_][^/]*(\\.\\w+)$", "$1$2");
    }

    private static Optional<String> only(List<String> paths, Predicate<String> test) {
        List<String> found = paths.stream().filter(test).toList();
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }
}
