/** Writing, listing and opening reviewers' notes. */
@NullMarked
package org.verbsmith.app.notes;

import org.jspecify.annotations.NullMarked;
