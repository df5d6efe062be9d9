package org.verbsmith.app.art.picture;

import org.kordamp.ikonli.feather.Feather;

/** What the pointer does on a picture. */
enum PictureTool {
    SELECT("Select", "S", Feather.MOUSE_POINTER, "Click a shape or drag a box; Shift adds. Drag a shape or a point."),
    LINE("Line", "L", Feather.ACTIVITY, "Drag, or click each point and end with a right click."),
    STEPS("Steps", "T", Feather.CORNER_DOWN_RIGHT, "Click each corner, and end with a right click."),
    PENCIL("Pencil", "P", Feather.EDIT_2, "Drag to draw freehand."),
    RECTANGLE("Rectangle", "R", Feather.SQUARE, "Drag from corner to corner."),
    ELLIPSE("Ellipse", "O", Feather.CIRCLE, "Drag from corner to corner."),
    POLYGON("Polygon", "A", Feather.HEXAGON, "Click each corner, and end with a right click."),
    BRUSH("Brush", "B", Feather.PEN_TOOL, "Click or drag to stamp with the pen."),
    FILL("Fill", "F", Feather.DROPLET, "Floods white; with colour off, open floor."),
    PATCH("Paint a patch", "K", Feather.LAYERS, "Paints over a patch of one colour, whatever it is."),
    PICK("Pick up", "I", Feather.CROSSHAIR, "Click to take the colour or the priority there."),
    EGO("Try ego", "E", Feather.USER, "Click to put ego down, and drag to walk it.");

    final String title;
    final String key;
    final Feather icon;
    final String advice;

    PictureTool(String title, String key, Feather icon, String advice) {
        this.title = title;
        this.key = key;
        this.icon = icon;
        this.advice = advice;
    }

    boolean joinsClicks() {
        return this == LINE || this == STEPS || this == POLYGON;
    }
}
