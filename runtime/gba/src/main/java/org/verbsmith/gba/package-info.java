/** The cartridge: the engine's devices on a Game Boy Advance. TeaVM compiles this to C; it never runs on a JVM. */
@NullMarked
package org.verbsmith.gba;

import org.jspecify.annotations.NullMarked;
