package org.verbsmith.gba;

import org.teavm.interop.Function;
import org.teavm.interop.Unmanaged;
import org.verbsmith.engine.host.Button;
import org.verbsmith.engine.host.PointerPlace;

/** How the D-pad moves the pointer, as a C function that the vertical blank calls for each step that is late. */
abstract class PointerRule extends Function {
    abstract int after(int place, int buttons);

    static PointerRule get() {
        return Function.get(PointerRule.class, PointerRule.class, "move");
    }

    /** With any other button down, the D-pad may be part of a chord, which moves nothing. */
    @Unmanaged
    static int move(int place, int buttons) {
        return (buttons & ~Button.D_PAD) == 0 ? PointerPlace.after(place, buttons) : place;
    }
}
