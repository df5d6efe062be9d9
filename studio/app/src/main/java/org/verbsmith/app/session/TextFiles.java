package org.verbsmith.app.session;

/** Tells the project's files that can be edited as text from those that can't. */
public final class TextFiles {
    private TextFiles() {}

    public static boolean isText(String path) {
        return !path.endsWith(".png") && !path.endsWith(".bin");
    }
}
