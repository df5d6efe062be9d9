package org.verbsmith.core.agi;

import java.util.List;
import java.util.SortedMap;
import org.verbsmith.core.problem.Problem;

/**
 * What was found in a game's folder or zip.
 *
 * @param name that of the folder or zip
 * @param kept the resources that {@code game} lacks or only approximates, as a version 2 volume holds them
 * @param sources the text files in its {@code src} folder, by their paths inside that
 */
public record StoredGame(
        String name,
        Game game,
        SortedMap<ResourceId, Bytes> kept,
        SortedMap<String, String> sources,
        List<Problem> problems) {}
