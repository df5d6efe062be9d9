/** Changes to a project's sounds. */
@NullMarked
package org.verbsmith.core.art.sound.edit;

import org.jspecify.annotations.NullMarked;
