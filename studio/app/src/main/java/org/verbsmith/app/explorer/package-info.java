/** The project's rooms and other logics. */
@NullMarked
package org.verbsmith.app.explorer;

import org.jspecify.annotations.NullMarked;
