/** Pictures as drawing commands in text, and as images. */
@NullMarked
package org.verbsmith.core.picture;

import org.jspecify.annotations.NullMarked;
