/** The game's own words on the screen: captions, the status line and message windows. */
@NullMarked
package org.verbsmith.engine.text;

import org.jspecify.annotations.NullMarked;
