/** AGI's own input: keys, controllers, the typed line, menus and the mouse. */
@NullMarked
package org.verbsmith.engine.input;

import org.jspecify.annotations.NullMarked;
