/** The editors for what the buttons do, and for choice screens. */
@NullMarked
package org.verbsmith.app.controls;

import org.jspecify.annotations.NullMarked;
