/** The command palette. */
@NullMarked
package org.verbsmith.app.palette;

import org.jspecify.annotations.NullMarked;
