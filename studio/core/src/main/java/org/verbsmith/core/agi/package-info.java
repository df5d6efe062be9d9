/** A game as Sierra's interpreter knows it, and the files that hold one. */
@NullMarked
package org.verbsmith.core.agi;

import org.jspecify.annotations.NullMarked;
