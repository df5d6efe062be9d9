/** Conversations, and what can be wrong with them. */
@NullMarked
package org.verbsmith.core.talk;

import org.jspecify.annotations.NullMarked;
