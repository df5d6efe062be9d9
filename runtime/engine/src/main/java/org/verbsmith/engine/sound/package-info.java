/** When sounds start and end. The host makes the noise. */
@NullMarked
package org.verbsmith.engine.sound;

import org.jspecify.annotations.NullMarked;
