/** What takes the controls away from the game for a while, and the look that all of it shares. */
@NullMarked
package org.verbsmith.engine.dialog;

import org.jspecify.annotations.NullMarked;
