package org.verbsmith.core.things;

/** A place in the picture, which is 160 by 168. */
public record Point(int x, int y) {}
