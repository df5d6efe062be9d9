/** Finding text and usages across the project. */
@NullMarked
package org.verbsmith.app.search;

import org.jspecify.annotations.NullMarked;
