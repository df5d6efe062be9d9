package org.verbsmith.core.play.debug;

import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.play.SavedState;

/**
 * A snapshot: a moment of the game that the author has named, to come back to after any edit.
 *
 * @param screenshot a PNG of the display
 */
public record NamedState(String name, String description, Bytes screenshot, SavedState state) {}
