/** Saved games, in memory that may lose its power at any moment. */
@NullMarked
package org.verbsmith.engine.save;

import org.jspecify.annotations.NullMarked;
