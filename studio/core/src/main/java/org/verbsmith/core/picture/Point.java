package org.verbsmith.core.picture;

/** A pixel of a picture. */
record Point(int x, int y) {
    @Override
    public String toString() {
        return x + "," + y;
    }
}
