/** Recordings as scripts, a project's scripts as a suite, and what they reach. */
@NullMarked
package org.verbsmith.core.playtest;

import org.jspecify.annotations.NullMarked;
