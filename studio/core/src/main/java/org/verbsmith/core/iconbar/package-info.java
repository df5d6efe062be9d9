/** Icon bars, and their form in the files of iconbars/. */
@NullMarked
package org.verbsmith.core.iconbar;

import org.jspecify.annotations.NullMarked;
