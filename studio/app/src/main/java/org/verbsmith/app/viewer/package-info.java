/** What pictures, views, sounds and items look and sound like, shown over their source. */
@NullMarked
package org.verbsmith.app.viewer;

import org.jspecify.annotations.NullMarked;
