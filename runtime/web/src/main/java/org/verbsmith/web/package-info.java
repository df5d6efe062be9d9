/** The engine's host in a browser. TeaVM compiles it, with the engine, to the script of an exported page. */
@NullMarked
package org.verbsmith.web;

import org.jspecify.annotations.NullMarked;
