/** The list of what is wrong with the project. */
@NullMarked
package org.verbsmith.app.problems;

import org.jspecify.annotations.NullMarked;
