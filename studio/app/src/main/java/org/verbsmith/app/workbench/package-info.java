/** The window, which puts the features together. */
@NullMarked
package org.verbsmith.app.workbench;

import org.jspecify.annotations.NullMarked;
