package org.verbsmith.app.art.view;

import javafx.beans.property.Property;
import org.kordamp.ikonli.feather.Feather;
import org.verbsmith.app.ui.Command;

/** What a drag on a cel does. */
enum CelTool {
    PENCIL("Pencil", "P", Feather.EDIT_2),
    ERASER("Eraser", "E", Feather.DELETE),
    FILL("Fill", "F", Feather.DROPLET),
    LINE("Line", "L", Feather.MINUS),
    RECTANGLE("Rectangle", "R", Feather.SQUARE),
    BLOCK("Filled rectangle", "B", Feather.SQUARE),
    PICKER("Pick a colour", "I", Feather.CROSSHAIR),
    SELECT("Select and move", "M", Feather.MAXIMIZE);

    private final String title;
    private final String key;
    private final Feather icon;

    CelTool(String title, String key, Feather icon) {
        this.title = title;
        this.key = key;
        this.icon = icon;
    }

    Command command(Property<CelTool> chosen) {
        return Command.of(title, icon, key, () -> chosen.setValue(this));
    }
}
