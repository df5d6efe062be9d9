/** Converting from {@code said} to {@code click} and back: progress by room, and the changes to tick. */
@NullMarked
package org.verbsmith.app.convert;

import org.jspecify.annotations.NullMarked;
