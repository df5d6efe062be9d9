/** What is left to convert. */
@NullMarked
package org.verbsmith.core.checklist;

import org.jspecify.annotations.NullMarked;
