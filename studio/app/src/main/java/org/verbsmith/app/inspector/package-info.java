/** The running game's values, live and editable, and its snapshots. */
@NullMarked
package org.verbsmith.app.inspector;

import org.jspecify.annotations.NullMarked;
