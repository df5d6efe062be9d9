/** How faults in the user's files are told. */
@NullMarked
package org.verbsmith.core.problem;

import org.jspecify.annotations.NullMarked;
