/** What stands in for a keyboard: the word picker, the on-screen keyboard and the meaning of each button. */
@NullMarked
package org.verbsmith.engine.handheld;

import org.jspecify.annotations.NullMarked;
