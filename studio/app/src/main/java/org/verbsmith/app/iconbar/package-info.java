/** The icon bar designer. */
@NullMarked
package org.verbsmith.app.iconbar;

import org.jspecify.annotations.NullMarked;
