/** AGI's instruction set, defined once for the interpreter, the compiler, the decompiler and the editor. */
@NullMarked
package org.verbsmith.engine.opcode;

import org.jspecify.annotations.NullMarked;
