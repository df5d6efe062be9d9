/** Runs logic: the cycle, the tests, and one method for each action. */
@NullMarked
package org.verbsmith.engine.logic;

import org.jspecify.annotations.NullMarked;
