/** Turns the picture, sprites, text cells and panels into the 240 by 160 frame. */
@NullMarked
package org.verbsmith.engine.screen;

import org.jspecify.annotations.NullMarked;
