/** Sounds as notes in text. */
@NullMarked
package org.verbsmith.core.sound;

import org.jspecify.annotations.NullMarked;
