/** The look and the small controls that every view shares. */
@NullMarked
package org.verbsmith.app.ui;

import org.jspecify.annotations.NullMarked;
