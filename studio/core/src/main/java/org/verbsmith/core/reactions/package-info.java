/** What replies, zones and conversations can name, and the edits that keep those names right. */
@NullMarked
package org.verbsmith.core.reactions;

import org.jspecify.annotations.NullMarked;
