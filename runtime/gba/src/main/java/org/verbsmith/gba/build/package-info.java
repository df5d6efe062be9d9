/** Makes the prebuilt image from TeaVM's C. Only those who change the engine or this host run it. */
@NullMarked
package org.verbsmith.gba.build;

import org.jspecify.annotations.NullMarked;
