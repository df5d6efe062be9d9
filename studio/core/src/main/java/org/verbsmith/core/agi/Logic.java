package org.verbsmith.core.agi;

import java.util.SortedMap;

/**
 * A compiled logic.
 *
 * @param messages decrypted, by number from 1; an absent message differs from an empty one
 */
public record Logic(Bytes code, SortedMap<Integer, String> messages) {}
