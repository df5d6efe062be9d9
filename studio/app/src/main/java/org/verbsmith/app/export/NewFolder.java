package org.verbsmith.app.export;

import java.nio.file.Files;
import java.nio.file.Path;
import org.verbsmith.core.disk.SafeFiles;
import org.verbsmith.core.problem.InputException;

/** The workbench writes a project or a game only to a folder that holds nothing. */
public final class NewFolder {
    private NewFolder() {}

    /** Refuses in the workbench's own words, since core's refusal offers a flag of the command line. */
    public static Path require(Path folder) {
        if (Files.isDirectory(folder) && !SafeFiles.isVacant(folder)) {
            throw new InputException(folder + " is not empty: name a new folder.");
        }
        return folder;
    }
}
