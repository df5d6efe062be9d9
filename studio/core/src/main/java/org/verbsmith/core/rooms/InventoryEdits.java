package org.verbsmith.core.rooms;

import java.util.function.Consumer;
import org.tomlj.MutableTomlTable;
import org.tomlj.Toml;
import org.tomlj.TomlParseResult;
import org.verbsmith.core.agi.Inventory;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.Project;

/** Changes {@code items.toml}, keeping its comments. */
final class InventoryEdits {
    private static final String PATH = "items.toml";

    private InventoryEdits() {}

    static Project withItem(Project project, int number, Inventory.Item item) {
        MutableTomlTable entry = MutableTomlTable.createInline();
        entry.set("name", item.name());
        entry.set("room", item.room());
        return edited(project, root -> root.getOrCreateTable("items").set(String.valueOf(number), entry));
    }

    /** Makes the game's screen objects reach as far as this one. */
    static Project withObject(Project project, int object) {
        return object <= project.compile().game().inventory().highestObject()
                ? project
                : edited(project, root -> root.set("highest-screen-object", object));
    }

    private static Project edited(Project project, Consumer<MutableTomlTable> change) {
        TomlParseResult root = Toml.parse(project.text(PATH).orElse(""));
        if (root.hasErrors()) {
            throw new InputException(
                    "First mend " + PATH + ": " + root.errors().get(0).getMessage() + ".");
        }
        change.accept(root);
        return project.withText(PATH, root.toToml());
    }
}
