/** What the author edits: a folder of text files, and the game that they compile to. */
@NullMarked
package org.verbsmith.core.project;

import org.jspecify.annotations.NullMarked;
