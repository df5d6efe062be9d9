/** The logic language: source to code and back, with no file access. */
@NullMarked
package org.verbsmith.core.logic;

import org.jspecify.annotations.NullMarked;
