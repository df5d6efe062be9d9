package org.verbsmith.engine.stage;

/** The edges of the picture, as variables 2 and 5 name them. */
final class Edge {
    static final int NONE = 0;
    static final int TOP = 1;
    static final int RIGHT = 2;
    static final int BOTTOM = 3;
    static final int LEFT = 4;

    private Edge() {}
}
