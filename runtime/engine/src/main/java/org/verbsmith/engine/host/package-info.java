/** All that the engine asks of the machine it runs on, and all that it is told. */
@NullMarked
package org.verbsmith.engine.host;

import org.jspecify.annotations.NullMarked;
