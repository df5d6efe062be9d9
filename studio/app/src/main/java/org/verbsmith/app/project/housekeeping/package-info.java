/** The commands and the dialog for renaming, duplicating, renumbering and deleting. */
@NullMarked
package org.verbsmith.app.project.housekeeping;

import org.jspecify.annotations.NullMarked;
