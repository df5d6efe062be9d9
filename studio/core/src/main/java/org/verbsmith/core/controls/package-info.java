/** How a game is worked without a keyboard: the buttons' meanings, and choice screens. */
@NullMarked
package org.verbsmith.core.controls;

import org.jspecify.annotations.NullMarked;
