/** The welcome screen, recent projects and help. */
@NullMarked
package org.verbsmith.app.welcome;

import org.jspecify.annotations.NullMarked;
