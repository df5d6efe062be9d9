/** What the player can point at, and its form in the files of rooms/. */
@NullMarked
package org.verbsmith.core.things;

import org.jspecify.annotations.NullMarked;
