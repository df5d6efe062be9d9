/** The engine on the JVM, under a person's hands or a script's. */
@NullMarked
package org.verbsmith.core.play;

import org.jspecify.annotations.NullMarked;
