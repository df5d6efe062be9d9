/** The command line: one class for each command. */
@NullMarked
package org.verbsmith.app.cli;

import org.jspecify.annotations.NullMarked;
