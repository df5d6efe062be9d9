/** The picture editor, with the form for a room's exits, and the viewer above a picture's text. */
@NullMarked
package org.verbsmith.app.art.picture;

import org.jspecify.annotations.NullMarked;
