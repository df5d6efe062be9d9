package org.verbsmith.core.export;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.verbsmith.core.agi.GameWriter;
import org.verbsmith.core.logic.edit.RoomDescriptions;
import org.verbsmith.core.logic.facts.GameFacts;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.CompiledProject;
import org.verbsmith.core.project.build.Build;

/** Writes a game as Sierra's interpreter reads it. */
public final class PlainAgi {
    private static final int MOST_NAMED = 6;

    private PlainAgi() {}

    /**
     * Writes all of the folder, or nothing.
     *
     * @throws InputException if the game does something with no code, which plain AGI would silently lack
     */
    public static void export(Build build, Path folder, boolean force) {
        CompiledProject compiled = RoomDescriptions.asLogic(build.project()).compile();
        List<String> obstacles = compiled.partsBeyondAgi();
        if (!obstacles.isEmpty()) {
            String more = obstacles.size() > MOST_NAMED ? ", and " + (obstacles.size() - MOST_NAMED) + " more" : "";
            throw new InputException("Plain AGI runs only logic, so the game would lose "
                    + obstacles.stream().limit(MOST_NAMED).collect(Collectors.joining(", ")) + more
                    + ". Write those as logic, or export a ROM or a web page.");
        }
        GameWriter.write(compiled.game(), gameId(compiled.facts()), compiled.kept(), folder, force);
    }

    /** Returns the ID that the game gives to {@code set.game.id}, by which Sierra's version 3 names its files. */
    private static String gameId(GameFacts facts) {
        return facts.logics().values().stream()
                .flatMap(logic -> logic.whole().gameIds().stream()
                        .map(message -> logic.logic().messages().getOrDefault(message, "")))
                .findFirst()
                .orElse("");
    }
}
