/** The menu of a cartridge that holds several games. */
@NullMarked
package org.verbsmith.engine.menu;

import org.jspecify.annotations.NullMarked;
