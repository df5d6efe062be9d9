/** The preview's sound. */
@NullMarked
package org.verbsmith.app.sound;

import org.jspecify.annotations.NullMarked;
