/** Turns {@code said} tests into {@code click} tests and back, and tells how far that has got. */
@NullMarked
package org.verbsmith.core.convert;

import org.jspecify.annotations.NullMarked;
