/** Reads a MIDI file, and arranges it for three voices and noise. */
@NullMarked
package org.verbsmith.core.art.sound.midi;

import org.jspecify.annotations.NullMarked;
