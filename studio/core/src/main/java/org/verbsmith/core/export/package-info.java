/** What is handed to players: a prebuilt host joined to the very pack that the preview plays. */
@NullMarked
package org.verbsmith.core.export;

import org.jspecify.annotations.NullMarked;
