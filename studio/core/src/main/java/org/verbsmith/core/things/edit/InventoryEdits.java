package org.verbsmith.core.things.edit;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.tomlj.MutableTomlTable;
import org.tomlj.TomlParseResult;
import org.verbsmith.core.agi.Inventory;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.text.TomlDocuments;

/** Changes {@code items.toml}, keeping its comments. */
public final class InventoryEdits {
    private static final String PATH = "items.toml";

    private InventoryEdits() {}

    public static Project withItem(Project project, int number, Inventory.Item item) {
        return edited(project, root -> {
            MutableTomlTable items = root.getOrCreateTable("items");
            String key = Integer.toString(number);
            if (!items.contains(key)) {
                items.set(key, MutableTomlTable.createInline());
            }
            MutableTomlTable entry = Objects.requireNonNull(items.getTable(key));
            entry.set("name", item.name());
            entry.set("room", (long) item.room());
        });
    }

    /** Leaves a gap, so that the other items keep their numbers. */
    public static Project withoutItem(Project project, int number) {
        return edited(project, root -> root.remove(List.of("items", Integer.toString(number))));
    }

    /** Raises the game's highest screen object to at least this one. */
    static Project withObject(Project project, int object) {
        return object <= project.compile().game().inventory().highestObject()
                ? project
                : edited(project, root -> root.set("highest-screen-object", object));
    }

    private static Project edited(Project project, Consumer<MutableTomlTable> change) {
        TomlDocuments.refuseIfAny(project.compile().readingProblems().stream()
                .filter(problem -> problem.isError() && problem.file().equals(PATH))
                .toList());
        TomlParseResult root = TomlDocuments.forEditing(PATH, project.text(PATH).orElse(""));
        change.accept(root);
        return project.withText(PATH, root.toToml());
    }
}
