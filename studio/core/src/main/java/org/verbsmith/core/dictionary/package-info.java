/** The game's words, and the lists that a player picks them from. */
@NullMarked
package org.verbsmith.core.dictionary;

import org.jspecify.annotations.NullMarked;
