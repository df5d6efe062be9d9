package org.verbsmith.core.project;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.agi.Dictionary;
import org.verbsmith.core.agi.Inventory;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.agi.Resources;
import org.verbsmith.core.dictionary.WordLists;
import org.verbsmith.core.dictionary.WordsFile;
import org.verbsmith.core.logic.ClickNames;
import org.verbsmith.core.logic.Compilation;
import org.verbsmith.core.logic.LogicCompiler;
import org.verbsmith.core.logic.SaidSource;
import org.verbsmith.core.logic.SourceMap;
import org.verbsmith.core.picture.PictureText;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.Cache.Inputs;
import org.verbsmith.core.sound.SoundText;
import org.verbsmith.core.talk.Conversation;
import org.verbsmith.core.talk.ConversationCheck;
import org.verbsmith.core.things.Things;
import org.verbsmith.core.things.ThingsFile;
import org.verbsmith.core.view.ViewSheet;

/** Turns a project's files into a game, doing again only what depends on a changed file. */
final class ProjectCompiler {
    private static final int MOST_THINGS = 30_000;

    private record Parsed<T>(T value, List<Problem> problems) {}

    /** What one resource's files gave. */
    private record Part(Resources resources, Optional<SourceMap> sourceMap, List<Problem> problems) {}

    private final ProjectFiles files;
    private final Cache cache;
    private final List<Problem> problems = new ArrayList<>();
    private final Settings settings;

    ProjectCompiler(ProjectFiles files, Cache cache) {
        this.files = files;
        this.cache = cache;
        this.settings = parse(Settings.PATH, Settings::parse);
    }

    Settings settings() {
        return settings;
    }

    CompiledProject compile(List<Problem> importProblems) {
        WordsFile.Contents words = parse(WordsFile.PATH, WordsFile::parse);
        Dictionary dictionary = cache.get("dictionary", words.dictionary(), files, inputs -> words.dictionary());
        Inventory inventory = parse(ItemsFile.PATH, ItemsFile::parse);
        Things things = things(dictionary);
        SortedMap<String, Conversation> conversations = conversations();
        ClickNames clickNames = ClickNames.of(things, dictionary, WordLists::isPositionWord);
        LogicCompiler compiler = cache.get(
                "compiler",
                List.of(settings.version(), dictionary, inventory, clickNames),
                files,
                inputs -> new LogicCompiler(settings.version(), dictionary, inventory, clickNames));
        LogicCompiler thingless = cache.get(
                "compiler without things",
                List.of(settings.version(), dictionary, inventory),
                files,
                inputs -> new LogicCompiler(settings.version(), dictionary, inventory));
        Parsed<SortedMap<ResourceId, String>> found =
                cache.get("resource paths", List.copyOf(files.contents().keySet()), files, inputs -> resourcePaths());
        problems.addAll(found.problems());
        SortedMap<ResourceId, String> paths = found.value();
        Map<ResourceId, Part> parts = paths.entrySet().parallelStream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, file -> part(file.getKey(), file.getValue(), thingless, compiler)));

        Resources resources = palettes();
        SortedMap<Integer, SourceMap> sourceMaps = new TreeMap<>();
        SortedMap<ResourceId, Bytes> kept = new TreeMap<>();
        new TreeMap<>(parts).forEach((id, part) -> {
            resources.putAll(part.resources());
            problems.addAll(part.problems());
            part.sourceMap().ifPresent(map -> sourceMaps.put(id.number(), map));
            Optional.ofNullable(paths.get(id))
                    .filter(ResourcePaths::isBytes)
                    .flatMap(files::get)
                    .ifPresent(content -> kept.put(id, content));
        });
        problems.addAll(importProblems);
        return new CompiledProject(
                resources.toGame(dictionary, inventory),
                words.choices(),
                things,
                conversations,
                clickNames,
                Collections.unmodifiableSortedMap(paths),
                Collections.unmodifiableSortedMap(sourceMaps),
                Collections.unmodifiableSortedMap(kept),
                Problem.firstOfEachFile(problems));
    }

    /** An edit that leaves the value equal, such as one to a comment, leaves it the same instance too. */
    private <T> T parse(String path, BiFunction<String, List<Problem>, T> parser) {
        Parsed<T> parsed = cache.get(path, path, files, inputs -> {
            List<Problem> found = new ArrayList<>();
            Optional<String> text = inputs.text(path);
            T value = parser.apply(text.orElse(""), found);
            return new Parsed<>(
                    value, text.isPresent() ? found : List.of(Problem.error(path, 0, "This file is missing.")));
        });
        problems.addAll(parsed.problems());
        return cache.get("value of " + path, requireNonNull(parsed.value()), files, inputs -> parsed.value());
    }

    private Things things(Dictionary dictionary) {
        Set<String> words =
                dictionary.words().stream().map(Dictionary.Word::text).collect(Collectors.toSet());
        SortedMap<Integer, ThingsFile> rooms = new TreeMap<>();
        AtomicInteger entries = new AtomicInteger();
        for (String path : files.contents().keySet()) {
            Things.roomOf(path).ifPresent(room -> {
                if (room > ResourceId.HIGHEST_NUMBER) {
                    problems.add(Problem.error(path, 0, "A room's number must be from 0 to 255."));
                } else if (rooms.containsKey(room)) {
                    String first = Things.pathOf(room, files.contents().keySet());
                    problems.add(Problem.error(path, 0, "Room " + room + " already has a file, " + first + "."));
                } else if (entries.addAndGet(
                                thingsFile(path, dictionary, words).things().size())
                        > MOST_THINGS) {
                    problems.add(Problem.error(
                            path, 0, "With this file the rooms have more than 30,000 things, the limit."));
                } else {
                    rooms.put(room, thingsFile(path, dictionary, words));
                }
            });
        }
        return new Things(thingsFile(ThingsFile.GAME_PATH, dictionary, words), rooms);
    }

    private SortedMap<String, Conversation> conversations() {
        SortedMap<String, Conversation> conversations = new TreeMap<>();
        for (String path : files.pathsIn(Conversation.FOLDER)) {
            Conversation.nameOf(path)
                    .ifPresent(name -> conversations.put(
                            name, parse(path, (text, found) -> ConversationCheck.parse(path, text, found))));
        }
        return Collections.unmodifiableSortedMap(conversations);
    }

    private ThingsFile thingsFile(String path, Dictionary dictionary, Set<String> words) {
        Parsed<ThingsFile> parsed = cache.get(path, dictionary, files, inputs -> {
            List<Problem> found = new ArrayList<>();
            return new Parsed<>(ThingsFile.parse(path, inputs.text(path).orElse(""), words::contains, found), found);
        });
        problems.addAll(parsed.problems());
        return parsed.value();
    }

    private Parsed<SortedMap<ResourceId, String>> resourcePaths() {
        List<Problem> found = new ArrayList<>();
        SortedMap<ResourceId, String> paths = new TreeMap<>();
        for (String path : files.contents().keySet()) {
            ResourcePaths.idOf(path).ifPresent(id -> {
                if (id.number() > ResourceId.HIGHEST_NUMBER) {
                    found.add(Problem.error(path, 0, "A resource's number must be from 0 to 255."));
                } else if (paths.putIfAbsent(id, path) != null) {
                    found.add(Problem.error(path, 0, id + " is already defined by " + paths.get(id) + "."));
                }
            });
        }
        ResourceId first = new ResourceId(ResourceKind.LOGIC, 0);
        if (!paths.containsKey(first)) {
            found.add(Problem.error(
                    ResourcePaths.source(first), 0, "This file is missing, and every game starts with it."));
        }
        return new Parsed<>(paths, found);
    }

    private Resources palettes() {
        Resources resources = new Resources(settings.version());
        files.contents().forEach((path, content) -> {
            Matcher match = ResourcePaths.PALETTE.matcher(path);
            if (match.matches()) {
                resources.putPalette(Integer.parseInt(match.group(1)), content);
            }
        });
        return resources;
    }

    private Part part(ResourceId id, String path, LogicCompiler thingless, LogicCompiler compiler) {
        if (ResourcePaths.isBytes(path)) {
            return cache.get(path, settings.version(), files, inputs -> decode(id, path, inputs));
        }
        if (id.kind() == ResourceKind.LOGIC) {
            return withoutThings(id.number(), path, thingless)
                    .orElseGet(() -> cache.get(
                            path, compiler, files, inputs -> compileLogic(id.number(), path, inputs, compiler)));
        }
        return cache.get(path, id, files, inputs -> parseArt(id, path, inputs));
    }

    /** A logic that has no {@code click} need not be compiled again for each new thing. */
    private Optional<Part> withoutThings(int number, String path, LogicCompiler thingless) {
        return cache.get(
                path + " without things",
                thingless,
                files,
                inputs -> inputs.text(path)
                        .filter(source -> !source.contains("click("))
                        .map(source -> compileLogic(number, path, inputs, thingless))
                        .filter(part -> part.sourceMap()
                                .filter(map -> map.saids().stream().noneMatch(SaidSource::isClick))
                                .isPresent()));
    }

    private Part decode(ResourceId id, String path, Inputs inputs) {
        Resources resources = new Resources(settings.version());
        String warning = resources
                .decode(id, inputs.bytes(path).orElseThrow())
                .orElse(id + " is kept as bytes: it plays, but can't be edited.");
        return new Part(resources, Optional.empty(), List.of(Problem.warning(path, 0, warning)));
    }

    private Part compileLogic(int number, String path, Inputs inputs, LogicCompiler compiler) {
        Compilation compilation = compiler.compile(path, inputs.text(path).orElseThrow(), inputs::text);
        Resources resources = new Resources(settings.version());
        compilation.logic().ifPresent(logic -> resources.putLogic(number, logic));
        return new Part(resources, compilation.logic().map(logic -> compilation.sourceMap()), compilation.problems());
    }

    private Part parseArt(ResourceId id, String path, Inputs inputs) {
        Resources resources = new Resources(settings.version());
        List<Problem> found = new ArrayList<>();
        String text = inputs.text(path).orElseThrow();
        if (id.kind() == ResourceKind.PICTURE) {
            resources.putPicture(id.number(), PictureText.parse(path, text, found));
        } else if (id.kind() == ResourceKind.SOUND) {
            resources.putSound(id.number(), SoundText.parse(path, text, found));
        } else {
            String sheet = ResourcePaths.sheetBeside(path);
            inputs.bytes(sheet)
                    .ifPresentOrElse(
                            png -> new ViewSheet(text, png)
                                    .parse(path, sheet, found)
                                    .ifPresent(view -> resources.putView(id.number(), view)),
                            () -> found.add(Problem.error(path, 0, "The view's sheet, " + sheet + ", is missing.")));
        }
        return new Part(resources, Optional.empty(), found);
    }
}
