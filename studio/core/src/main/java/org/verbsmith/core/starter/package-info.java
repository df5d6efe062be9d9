/** Makes a game without typing logic: a new project, and its rooms, exits, walls, views and items. */
@NullMarked
package org.verbsmith.core.starter;

import org.jspecify.annotations.NullMarked;
