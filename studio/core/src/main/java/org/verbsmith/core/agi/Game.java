package org.verbsmith.core.agi;

import java.util.SortedMap;
import org.verbsmith.engine.opcode.AgiVersion;

/**
 * The decoded resources of a game, each kind by number.
 *
 * @param pictures drawing commands
 * @param palettes the contents of AGIPAL's {@code PAL.100} to {@code PAL.109}
 */
public record Game(
        AgiVersion version,
        Dictionary dictionary,
        Inventory inventory,
        SortedMap<Integer, Logic> logics,
        SortedMap<Integer, Bytes> pictures,
        SortedMap<Integer, View> views,
        SortedMap<Integer, Sound> sounds,
        SortedMap<Integer, Bytes> palettes) {}
