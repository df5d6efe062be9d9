/** Halting a running game, and showing what is in it. */
@NullMarked
package org.verbsmith.core.debug;

import org.jspecify.annotations.NullMarked;
