/** The running game, and the keyboard and mouse that play it. */
@NullMarked
package org.verbsmith.app.preview;

import org.jspecify.annotations.NullMarked;
