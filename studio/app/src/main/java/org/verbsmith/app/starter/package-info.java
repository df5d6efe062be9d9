/** The forms that make a game without typing logic: a new project, and its rooms, walls, exits, views and items. */
@NullMarked
package org.verbsmith.app.starter;

import org.jspecify.annotations.NullMarked;
