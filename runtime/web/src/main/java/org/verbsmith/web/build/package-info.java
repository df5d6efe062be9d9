/** Keeps the committed script in step with its sources. None of this runs in a browser. */
@NullMarked
package org.verbsmith.web.build;

import org.jspecify.annotations.NullMarked;
