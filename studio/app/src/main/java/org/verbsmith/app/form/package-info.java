/** The parts of the forms that take the place of logic. */
@NullMarked
package org.verbsmith.app.form;

import org.jspecify.annotations.NullMarked;
