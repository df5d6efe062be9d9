/** What an editor asks about a project's source. It knows no window and reads no disk. */
@NullMarked
package org.verbsmith.core.analysis;

import org.jspecify.annotations.NullMarked;
