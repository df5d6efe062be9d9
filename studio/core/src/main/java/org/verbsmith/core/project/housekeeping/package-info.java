/** Renaming, duplicating, renumbering and deleting the parts of a project. */
@NullMarked
package org.verbsmith.core.project.housekeeping;

import org.jspecify.annotations.NullMarked;
