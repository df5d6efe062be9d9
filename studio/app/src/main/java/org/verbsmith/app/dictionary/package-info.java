/** The dictionary editor, and the picker that it tunes. */
@NullMarked
package org.verbsmith.app.dictionary;

import org.jspecify.annotations.NullMarked;
