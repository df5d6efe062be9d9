/** The interpreter as a host sees it. */
@NullMarked
package org.verbsmith.engine;

import org.jspecify.annotations.NullMarked;
