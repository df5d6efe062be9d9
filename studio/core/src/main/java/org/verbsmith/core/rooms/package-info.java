/** Edits a room's things, and tells what is left to draw, what is answered and what is hard to hit. */
@NullMarked
package org.verbsmith.core.rooms;

import org.jspecify.annotations.NullMarked;
