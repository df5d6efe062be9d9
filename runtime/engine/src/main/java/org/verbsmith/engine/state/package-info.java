/** What a game remembers: all that a save holds, and the call stack. */
@NullMarked
package org.verbsmith.engine.state;

import org.jspecify.annotations.NullMarked;
