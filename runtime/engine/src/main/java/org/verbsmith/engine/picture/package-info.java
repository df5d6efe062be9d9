/** The visual and priority planes, and the drawing commands that fill them. */
@NullMarked
package org.verbsmith.engine.picture;

import org.jspecify.annotations.NullMarked;
