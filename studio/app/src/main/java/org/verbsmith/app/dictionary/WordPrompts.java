package org.verbsmith.app.dictionary;

import java.nio.file.Path;
import java.util.Optional;

/** What the dictionary editor asks. An empty answer means that the author cancelled. */
interface WordPrompts {
    Optional<String> text(String question, String suggestion);

    void tell(String sentence);

    Optional<Path> overridesToApply();

    Optional<Path> overridesToWrite(String gameTitle);
}
