/** The conversation editor. */
@NullMarked
package org.verbsmith.app.talk;

import org.jspecify.annotations.NullMarked;
