/** Where the application starts. */
@NullMarked
package org.verbsmith.app;

import org.jspecify.annotations.NullMarked;
