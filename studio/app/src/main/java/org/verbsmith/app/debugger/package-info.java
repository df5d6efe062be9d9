/** Breakpoints in the gutter, and the controls for halted logic. */
@NullMarked
package org.verbsmith.app.debugger;

import org.jspecify.annotations.NullMarked;
