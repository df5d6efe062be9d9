/** Adds views to a project, and changes them. */
@NullMarked
package org.verbsmith.core.art.view.edit;

import org.jspecify.annotations.NullMarked;
