package org.verbsmith.app.session;

/** How one part of the workbench sends the author to another. */
public interface Navigator {
    /** Opens a file of the project at a place, counted from 1. Line 0 leaves the caret where it is. */
    void show(String path, int line, int column);

    /** Takes the preview to a room. */
    void play(int room);

    /** Opens a room's walls and exits. */
    void layOut(int room);
}
