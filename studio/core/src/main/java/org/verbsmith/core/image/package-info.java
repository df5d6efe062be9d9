/** Images in AGI's sixteen colours, and their PNG files. */
@NullMarked
package org.verbsmith.core.image;

import org.jspecify.annotations.NullMarked;
