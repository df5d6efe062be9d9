package org.verbsmith.core.project;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.agi.Dictionary;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.agi.Inventory;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.agi.Resources;
import org.verbsmith.core.controls.ControlScheme;
import org.verbsmith.core.controls.ControlsFormat;
import org.verbsmith.core.controls.IconBar;
import org.verbsmith.core.controls.ResolvedBar;
import org.verbsmith.core.conversation.ConversationSource;
import org.verbsmith.core.dictionary.WordLists;
import org.verbsmith.core.dictionary.WordsFile;
import org.verbsmith.core.logic.ClickNames;
import org.verbsmith.core.logic.LogicScope;
import org.verbsmith.core.logic.SourceMap;
import org.verbsmith.core.logic.When;
import org.verbsmith.core.logic.facts.GameFacts;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.text.TextFaults;
import org.verbsmith.core.things.ImpliedCommands;
import org.verbsmith.core.things.LinkedStory;
import org.verbsmith.core.things.StoryLinker;
import org.verbsmith.core.things.Things;
import org.verbsmith.core.things.ThingsFile;
import org.verbsmith.core.things.ThingsSource;
import org.verbsmith.core.things.Verbs;
import org.verbsmith.engine.opcode.AgiVersion;

/** Turns a project's files into one model, doing again only what depends on a changed file. */
final class ProjectCompiler {

    private record Bar(Optional<ResolvedBar> resolved, List<Problem> problems) {}

    /** What follows from the things and the dictionary alone, which typing in a logic doesn't change. */
    private record Names(Things things, ClickNames clickNames, Verbs verbs) {}

    private final ProjectFiles files;
    private final Cache cache;
    private final FileRoles roles;
    /** The problems that keep a file, or a part of one, from being read. */
    private final List<Problem> readingProblems = new ArrayList<>();
    /** The problems of names that refer to nothing, in what could be read. */
    private final List<Problem> linkProblems = new ArrayList<>();

    private final TomlSources toml;
    private final SortedMap<Integer, SourceMap> sourceMaps = new TreeMap<>();
    private final SortedMap<ResourceId, Bytes> kept = new TreeMap<>();

    ProjectCompiler(ProjectFiles files, Cache cache) {
        this.files = files;
        this.cache = cache;
        roles = FileRoles.of(files, cache);
        toml = new TomlSources(files, cache, readingProblems);
    }

    CompiledProject compile(List<Problem> importProblems) {
        TomlSources.SettingsSource settings = toml.settings();
        WordsFile.Contents words = toml.words();
        Dictionary dictionary = words.dictionary();
        Inventory inventory = toml.inventory();
        SortedMap<Integer, TomlSources.RoomFile> rooms = toml.rooms(roles.rooms(), dictionary);
        StorySources sources = new StorySources(
                settings.places(),
                toml.gameThings(dictionary),
                values(rooms, TomlSources.RoomFile::things),
                toml.conversations());
        SortedMap<String, TomlSources.BarSource> bars = toml.bars();
        readingProblems.addAll(roles.problems());
        readingProblems.addAll(files.unread());

        Names names = names(sources, dictionary);
        Things things = names.things();
        ClickNames clickNames = names.clickNames();
        Verbs verbs = names.verbs();
        AgiVersion version = settings.settings().version();
        ResourceCompiler compiler = new ResourceCompiler(files, cache, version, dictionary, inventory, clickNames);
        Game game = resources(compiler, version).toGame(dictionary, inventory);
        readingProblems.addAll(importProblems);

        Map<Integer, Set<List<Integer>>> implied = new ImpliedCommands(things, verbs).byLogic();
        GameFacts facts = cache.<GameFacts>update("facts", earlier -> new GameFacts(game, implied.keySet(), earlier));
        LinkedStory story = link(settings.settings().goal(), sources, things, verbs, game, compiler);
        ControlScheme controls = controls(settings, rooms.values(), bars.keySet());
        Optional<ResolvedBar> bar = bar(controls.bar(), bars, verbs);
        return new CompiledProject(
                settings.settings(),
                facts,
                words.choices(),
                new CompiledProject.Story(
                        things,
                        values(sources.conversations(), ConversationSource::conversation),
                        clickNames,
                        verbs,
                        implied,
                        story,
                        sources),
                new CompiledProject.Controls(
                        controls, values(bars, TomlSources.BarSource::bar), bar, settings.places()),
                roles.resources(),
                Collections.unmodifiableSortedMap(sourceMaps),
                Collections.unmodifiableSortedMap(kept),
                causesOnly(readingProblems.stream()),
                causesOnly(Stream.concat(readingProblems.stream(), linkProblems.stream())));
    }

    private Names names(StorySources sources, Dictionary dictionary) {
        ThingsFile general = sources.game().file();
        SortedMap<Integer, ThingsFile> rooms = values(sources.rooms(), ThingsSource::file);
        return cache.get("names", List.of(general, rooms, dictionary), files, inputs -> {
            Things things = new Things(general, rooms);
            ClickNames clickNames = things.clickNames(dictionary, WordLists::isPositionWord);
            return new Names(things, clickNames, new Verbs(things, dictionary, clickNames.positions()));
        });
    }

    private Resources resources(ResourceCompiler compiler, AgiVersion version) {
        Resources resources = new Resources(version);
        roles.palettes()
                .forEach((number, path) ->
                        resources.putPalette(number, files.get(path).orElseThrow()));
        Map<ResourceId, ResourceCompiler.Part> parts = roles.resources().entrySet().parallelStream()
                .collect(Collectors.toMap(Map.Entry::getKey, file -> compiler.compile(file.getKey(), file.getValue())));
        roles.resources().forEach((id, path) -> {
            ResourceCompiler.Part part = Objects.requireNonNull(parts.get(id));
            resources.putAll(part.resources());
            readingProblems.addAll(part.problems());
            part.sourceMap().ifPresent(map -> sourceMaps.put(id.number(), map));
            if (ResourcePaths.isBytes(path)) {
                kept.put(id, files.get(path).orElseThrow());
            }
        });
        return resources;
    }

    private LinkedStory link(
            When goal, StorySources sources, Things things, Verbs verbs, Game game, ResourceCompiler compiler) {
        Map<Integer, String> logics = new HashMap<>();
        roles.resources().forEach((id, path) -> {
            if (id.kind() == ResourceKind.LOGIC) {
                logics.put(id.number(), path);
            }
        });
        Map<Integer, LogicScope> scopes = new HashMap<>();
        StoryLinker linker = new StoryLinker(
                things,
                new StoryLinker.Targets(
                        verbs,
                        sources.conversations().keySet(),
                        logics.keySet(),
                        game,
                        logic -> scopes.computeIfAbsent(
                                logic, key -> compiler.scope(Optional.ofNullable(logics.get(logic))))),
                linkProblems);
        linker.linkGoal(goal, fault -> sources.settings().error(Settings.GOAL, "The goal has a fault. " + fault));
        linker.link(sources.game(), 0);
        sources.rooms().forEach((room, source) -> linker.link(source, room));
        sources.conversations().values().forEach(source -> source.link(linker));
        return linker.story();
    }

    private ControlScheme controls(
            TomlSources.SettingsSource settings, Collection<TomlSources.RoomFile> rooms, Set<String> bars) {
        ControlScheme general = settings.controls();
        general.bar()
                .filter(name -> !bars.contains(name))
                .ifPresent(name -> linkProblems.add(settings.places()
                        .table(ControlsFormat.INTERFACE, 0)
                        .error(ControlsFormat.BAR, "There is no file " + IconBar.pathOf(name) + ".")));
        return new ControlScheme(
                general.guided(),
                general.walkLatches(),
                general.bar().filter(bars::contains),
                Stream.concat(general.bindings().stream(), rooms.stream().flatMap(room -> room.bindings().stream()))
                        .toList(),
                rooms.stream().flatMap(room -> room.screens().stream()).toList());
    }

    private Optional<ResolvedBar> bar(Optional<String> inUse, Map<String, TomlSources.BarSource> bars, Verbs verbs) {
        bars.forEach((name, source) -> source.problems()
                .forEach(problem -> linkProblems.add(inUse.equals(Optional.of(name)) ? problem : problem.asWarning())));
        return inUse.map(bars::get).flatMap(source -> {
            Bar bar = cache.get("bar", source, files, inputs -> {
                List<Problem> found = new ArrayList<>();
                return new Bar(ResolvedBar.of(source.bar(), source.places(), inputs::bytes, found), found);
            });
            linkProblems.addAll(ResolvedBar.unknownVerbs(source.bar(), source.places(), verbs));
            linkProblems.addAll(bar.problems());
            return bar.resolved();
        });
    }

    /**
     * Drops the false errors that a UTF-16 or conflicted file causes: in itself, and if it is shared, in every other.
     */
    private List<Problem> causesOnly(Stream<Problem> problems) {
        List<Problem> causes = roles.used().stream()
                .filter(path -> !ResourcePaths.isBytes(path) && !path.endsWith("." + ResourcePaths.SHEET))
                .filter(path -> !path.equals(Original.PATH)
                        && !path.startsWith("playtests/")
                        && !path.startsWith(IconBar.FOLDER))
                .flatMap(path -> cache
                        .<Optional<Problem>>get(
                                "fault of " + path,
                                path,
                                files,
                                inputs -> TextFaults.ofWhole(
                                        path, inputs.text(path).orElse("")))
                        .stream())
                .toList();
        Set<String> faulty = causes.stream().map(Problem::file).collect(Collectors.toSet());
        boolean shared = faulty.stream().anyMatch(path -> !roles.resources().containsValue(path));
        return Problem.firstOfEachFile(Stream.concat(
                        causes.stream(), problems.filter(problem -> !shared && !faulty.contains(problem.file())))
                .toList());
    }

    private static <K, A, B> SortedMap<K, B> values(SortedMap<K, A> map, Function<A, B> change) {
        SortedMap<K, B> changed = new TreeMap<>();
        map.forEach((key, value) -> changed.put(key, change.apply(value)));
        return Collections.unmodifiableSortedMap(changed);
    }
}
