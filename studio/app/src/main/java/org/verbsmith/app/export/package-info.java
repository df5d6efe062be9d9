/** The choices of an export. */
@NullMarked
package org.verbsmith.app.export;

import org.jspecify.annotations.NullMarked;
