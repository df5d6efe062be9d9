package org.verbsmith.core.agi;

import java.util.List;

/**
 * The contents of the OBJECT file.
 *
 * @param highestObject the highest screen object number that the game says it uses
 */
public record Inventory(List<Item> items, int highestObject) {
    public static final Inventory EMPTY = new Inventory(List.of(), 16);

    /** An item and the room that it starts in; room 255 means carried, and the name "?" unused. */
    public record Item(String name, int room) {}
}
