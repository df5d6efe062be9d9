package org.verbsmith.core.logic;

import java.util.Map;
import java.util.Set;

/**
 * What {@code click} may name besides its verb.
 *
 * @param things the first word of each thing, by the thing's name
 * @param positions the groups of the words that say where or how
 */
public record ClickNames(Map<String, String> things, Set<Integer> positions) {
    public static final ClickNames NONE = new ClickNames(Map.of(), Set.of());
}
