package org.verbsmith.core.project;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.agi.Logic;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.agi.StoredGame;
import org.verbsmith.core.logic.Compilation;
import org.verbsmith.core.logic.LogicCompiler;

/** Finds, among the files of a game's {@code src} folder, those that compile to the game's own logics. */
final class AuthorSources {
    private static final Pattern NUMBERED = Pattern.compile("(?i)(?:logic|rm)?[ ._]?(\\d{1,3})");

    private record Match(String name, String text, Logic logic, Set<String> includes) {
        OptionalInt number() {
            Matcher match = NUMBERED.matcher(name);
            return match.matches() ? OptionalInt.of(Integer.parseInt(match.group(1))) : OptionalInt.empty();
        }
    }

    private final SortedMap<String, String> texts = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final List<Match> matches = new ArrayList<>();

    AuthorSources(StoredGame stored) {
        stored.sources()
                .forEach((name, text) -> texts.put(ResourcePaths.LOGIC_FOLDER + name, text.replace("\r\n", "\n")));
        texts.keySet().removeIf(path -> !ProjectFiles.isOurs(path));
        Game game = stored.game();
        LogicCompiler compiler = new LogicCompiler(game.version(), game.dictionary(), game.inventory());
        texts.forEach((path, text) -> {
            String name = path.substring(ResourcePaths.LOGIC_FOLDER.length(), path.lastIndexOf('.'));
            for (String reading : name.contains("/") ? List.<String>of() : List.of(text, "#dialect winagi\n" + text)) {
                Compilation result =
                        compiler.compile(path, reading, include -> Optional.ofNullable(texts.get(include)));
                result.logic().ifPresent(logic -> matches.add(new Match(name, reading, logic, result.includes())));
            }
        });
    }

    /** The author's source for a logic, with the files that it includes; empty if none gives this very logic. */
    Map<String, String> filesFor(ResourceId id, Logic logic) {
        Map<String, String> files = new HashMap<>();
        matches.stream()
                .filter(match -> match.logic().equals(logic) && match.number().orElse(id.number()) == id.number())
                .min(Comparator.comparing(match -> match.number().isEmpty()))
                .ifPresent(match -> {
                    for (String include : match.includes()) {
                        if (texts.containsKey(include)) {
                            files.put(texts.tailMap(include).firstKey(), texts.get(include));
                        }
                    }
                    files.put(ResourcePaths.source(id, match.number().isPresent() ? "" : match.name()), match.text());
                });
        return files;
    }

    boolean isEmpty() {
        return texts.isEmpty();
    }
}
