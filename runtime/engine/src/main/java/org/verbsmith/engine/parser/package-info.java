/** From a typed line to the words that logic tests. */
@NullMarked
package org.verbsmith.engine.parser;

import org.jspecify.annotations.NullMarked;
