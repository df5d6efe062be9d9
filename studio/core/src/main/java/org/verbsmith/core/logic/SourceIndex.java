package org.verbsmith.core.logic;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a logic refers to, with its includes and the global defines. Any text has one, however unfinished.
 *
 * @param names all that the logic can use, the built-in ones too
 * @param messages the text of each {@code #message}
 */
public record SourceIndex(List<Mention> mentions, Map<String, Symbol> names, Map<Integer, String> messages) {
    /** The mention that a caret is in or beside. */
    public Optional<Mention> at(String file, int offset) {
        return mentions.stream()
                .filter(mention -> mention.place().file().equals(file)
                        && mention.place().start() <= offset
                        && offset <= mention.place().start() + mention.place().length())
                .findFirst();
    }
}
