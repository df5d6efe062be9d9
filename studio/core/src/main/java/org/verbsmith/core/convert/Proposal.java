package org.verbsmith.core.convert;

import org.verbsmith.core.things.Shape;
import org.verbsmith.core.things.Thing;

/**
 * An entry that a change adds to a room's things.
 *
 * @param room or {@link Progress#GENERAL} for the whole game
 */
public record Proposal(int room, Thing thing) {
    /** Such as "door (an area, with a spot)". */
    public String describe() {
        Shape shape = thing.shape();
        String form = shape instanceof Shape.Area ? "an area" : "no shape";
        if (shape instanceof Shape.OnObject on) {
            form = "object " + on.object();
        } else if (shape instanceof Shape.Item item) {
            form = "item " + item.item();
        }
        return thing.name() + " (" + form + (thing.spot().isPresent() ? ", with a spot)" : ")");
    }
}
