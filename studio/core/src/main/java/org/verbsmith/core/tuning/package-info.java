/** Edits to a project's dictionary and to what its picker shows, and checks of what a player can enter. */
@NullMarked
package org.verbsmith.core.tuning;

import org.jspecify.annotations.NullMarked;
