/** Pictures and screen objects: what they look like, where they may stand, and how they move. */
@NullMarked
package org.verbsmith.engine.stage;

import org.jspecify.annotations.NullMarked;
