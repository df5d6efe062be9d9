package org.verbsmith.core.logic.edit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.dictionary.WordsFile;
import org.verbsmith.core.logic.LogicCompiler;
import org.verbsmith.core.logic.Manual;
import org.verbsmith.core.logic.Mention;
import org.verbsmith.core.logic.SourceIndex;
import org.verbsmith.core.logic.Symbol;
import org.verbsmith.core.logic.Symbol.Kind;
import org.verbsmith.core.problem.Place;
import org.verbsmith.core.project.CompiledProject;
import org.verbsmith.core.project.Project;

/** What a project's source refers to, and where. Immutable and thread-safe. */
public final class Analysis {
    static final String GLOBALS = "logic/globals.txt";

    private final Project project;
    private final CompiledProject compiled;
    private final LogicCompiler compiler;
    private final Manual manual;

    /** Words, items and things come from {@code compiled}, which may be some keystrokes behind the text. */
    public Analysis(Project project, CompiledProject compiled) {
        this.project = project;
        this.compiled = compiled;
        Game game = compiled.game();
        compiler = new LogicCompiler(game.version(), game.dictionary(), game.inventory(), compiled.clickNames());
        manual = new Manual(game.version());
    }

    public static Analysis of(Project project) {
        return new Analysis(project, project.compile());
    }

    public static boolean isLogic(String path) {
        return path.startsWith("logic/") && !path.endsWith(".bin");
    }

    public Optional<Mention> mentionAt(String path, int offset) {
        return index(path).at(path, offset);
    }

    /** A name's {@code #define}; or else the label, message, file or entry that the mention stands for. */
    public Optional<Place> definition(String path, int offset) {
        SourceIndex index = index(path);
        return index.at(path, offset)
                .flatMap(mention -> mention.definition()
                        .filter(place -> !place.equals(mention.place()))
                        .or(() -> home(mention.symbol(), index)));
    }

    /** Every mention of the same symbol or the same name. A plain number is the same only by its name. */
    public List<Hit> usages(Mention of) {
        boolean identified = of.symbol().kind() != Kind.NUMBER;
        return hits(mention -> (identified && mention.symbol().equals(of.symbol()))
                || (of.definition().isPresent() && mention.definition().equals(of.definition())));
    }

    public List<Hit> usages(Symbol symbol) {
        return hits(mention -> mention.symbol().equals(symbol));
    }

    /** The project with some mentions written anew: those for which the function gives a text. */
    public Project respell(Function<Mention, Optional<String>> spelling) {
        Map<String, Set<TextEdit>> edits = new TreeMap<>();
        indexes().stream()
                .flatMap(index -> index.mentions().stream())
                .forEach(mention -> spelling.apply(mention)
                        .ifPresent(text -> edits.computeIfAbsent(
                                        project.actualPath(mention.place().file()), file -> new HashSet<>())
                                .add(TextEdit.replacing(mention.place(), text))));
        Project result = project;
        for (Map.Entry<String, Set<TextEdit>> file : edits.entrySet()) {
            result = result.withText(file.getKey(), TextEdit.applyAll(file.getValue(), text(file.getKey())));
        }
        return result;
    }

    Project project() {
        return project;
    }

    CompiledProject compiled() {
        return compiled;
    }

    Manual manual() {
        return manual;
    }

    String text(String path) {
        return project.text(path).orElse("");
    }

    SourceIndex index(String path) {
        return compiler.index(path, text(path), this::included);
    }

    /** The indexes of each logic, of each source that no logic includes, and of the conditions and effects. */
    List<SourceIndex> indexes() {
        List<SourceIndex> indexes = new ArrayList<>(compiled.files().values().parallelStream()
                .filter(Analysis::isLogic)
                .map(this::index)
                .toList());
        Set<String> seen = indexes.stream()
                .flatMap(index -> index.mentions().stream())
                .map(mention -> mention.place().file().toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        for (String path : project.paths()) {
            if (isLogic(path) && !seen.contains(path.toLowerCase(Locale.ROOT))) {
                indexes.add(index(path));
            }
        }
        project.compile().story().sources().code().forEach((logic, code) -> {
            String path = compiled.logicFile(logic).filter(Analysis::isLogic).orElse(GLOBALS);
            indexes.add(compiler.scope(path, text(path), this::included).index(code));
        });
        return indexes;
    }

    Place actual(Place place) {
        return new Place(project.actualPath(place.file()), place.line(), place.column(), place.start(), place.length());
    }

    private Optional<String> included(String path) {
        return project.text(project.actualPath(path));
    }

    private List<Hit> hits(Predicate<Mention> wanted) {
        Map<String, String> texts = new HashMap<>();
        return indexes().stream()
                .flatMap(index -> index.mentions().stream())
                .filter(mention -> mention.role() != Mention.Role.VALUE
                        || mention.definition().isPresent())
                .filter(wanted)
                .map(mention -> actual(mention.place()))
                .distinct()
                .sorted(Comparator.comparing(Place::file).thenComparingInt(Place::start))
                .map(place -> Hit.at(place, texts.computeIfAbsent(place.file(), this::text)))
                .toList();
    }

    private Optional<Place> home(Symbol symbol, SourceIndex index) {
        return switch (symbol.kind()) {
            case LOGIC, PICTURE, VIEW, SOUND ->
                symbol.resource().map(id -> compiled.files().get(id)).map(Analysis::top);
            case FILE -> Optional.of(top(project.actualPath(symbol.name())));
            case ITEM -> entry("items.toml", "^[ \\t]*" + symbol.number() + "[ \\t]*=");
            case WORD_GROUP -> entry(WordsFile.PATH, "^[ \\t]*" + symbol.number() + "[ \\t]*=");
            case THING ->
                project.paths().stream()
                        .filter(path -> path.startsWith("rooms/") || path.startsWith("conversations/"))
                        .flatMap(path ->
                                entry(path, "name\\s*=\\s*[\"']" + Pattern.quote(symbol.name()) + "[\"']").stream())
                        .findFirst();
            default ->
                index.mentions().stream()
                        .filter(other -> other.role() == Mention.Role.DECLARATION
                                && other.symbol().equals(symbol))
                        .map(other -> actual(other.place()))
                        .findFirst();
        };
    }

    private Optional<Place> entry(String path, String pattern) {
        return new TextSearch(pattern, true, false, true)
                .in(path, text(path)).stream().map(Hit::place).findFirst();
    }

    private static Place top(String path) {
        return new Place(path, 1, 1, 0, 0);
    }
}
