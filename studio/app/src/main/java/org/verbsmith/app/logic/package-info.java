/** The logic editor. */
@NullMarked
package org.verbsmith.app.logic;

import org.jspecify.annotations.NullMarked;
