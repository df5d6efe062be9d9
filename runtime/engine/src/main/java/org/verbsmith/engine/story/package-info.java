/** What a game does with no logic: things that behave, zones, conversations, and knowing which thing is meant. */
@NullMarked
package org.verbsmith.engine.story;

import org.jspecify.annotations.NullMarked;
