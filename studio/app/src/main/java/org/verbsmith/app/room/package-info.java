/** The room editor, where things are drawn. */
@NullMarked
package org.verbsmith.app.room;

import org.jspecify.annotations.NullMarked;
