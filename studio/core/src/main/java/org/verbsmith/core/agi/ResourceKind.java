package org.verbsmith.core.agi;

/** The four kinds of numbered resource, in the order of a version 3 directory. */
public enum ResourceKind {
    LOGIC("LOGDIR"),
    PICTURE("PICDIR"),
    VIEW("VIEWDIR"),
    SOUND("SNDDIR");

    private final String directoryFile;

    ResourceKind(String directoryFile) {
        this.directoryFile = directoryFile;
    }

    String directoryFile() {
        return directoryFile;
    }
}
