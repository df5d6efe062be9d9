/** An open project: its edits, its undo history and its builds. */
@NullMarked
package org.verbsmith.app.session;

import org.jspecify.annotations.NullMarked;
