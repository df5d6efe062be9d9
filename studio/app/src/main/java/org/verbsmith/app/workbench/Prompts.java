package org.verbsmith.app.workbench;

import java.nio.file.Path;
import java.util.Optional;
import org.verbsmith.app.export.ExportRequest;

/** What the workbench asks or tells its user. An empty answer means that they cancelled. */
interface Prompts {
    enum UnsavedWork {
        SAVE,
        DISCARD,
        CANCEL
    }

    Optional<Path> folderToOpen();

    Optional<Path> zipToOpen();

    Optional<Path> newProjectFolder(String title);

    Optional<ExportRequest> export(String title);

    UnsavedWork unsavedWork(String title);

    void error(String sentence);
}
