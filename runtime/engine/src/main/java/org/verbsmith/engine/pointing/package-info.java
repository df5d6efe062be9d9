/** Playing by pointer: things, the icon bar, verb menus, and walking to where one clicks. */
@NullMarked
package org.verbsmith.engine.pointing;

import org.jspecify.annotations.NullMarked;
