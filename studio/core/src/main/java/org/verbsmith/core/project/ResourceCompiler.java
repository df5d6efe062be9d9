package org.verbsmith.core.project;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.verbsmith.core.agi.Dictionary;
import org.verbsmith.core.agi.Inventory;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.agi.Resources;
import org.verbsmith.core.agi.View;
import org.verbsmith.core.art.picture.PictureText;
import org.verbsmith.core.art.sound.SoundText;
import org.verbsmith.core.art.view.ViewSheet;
import org.verbsmith.core.logic.ClickNames;
import org.verbsmith.core.logic.Compilation;
import org.verbsmith.core.logic.LogicCompiler;
import org.verbsmith.core.logic.LogicScope;
import org.verbsmith.core.logic.SaidSource;
import org.verbsmith.core.logic.SourceMap;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.Cache.Inputs;
import org.verbsmith.engine.opcode.AgiVersion;

/** Compiles the file of one logic, picture, view or sound, unless it is as it was last time. */
final class ResourceCompiler {

    /** The result of compiling one resource's files. */
    record Part(Resources resources, Optional<SourceMap> sourceMap, List<Problem> problems) {}

    private final ProjectFiles files;
    private final Cache cache;
    private final AgiVersion version;
    private final LogicCompiler compiler;
    private final LogicCompiler thingless;

    ResourceCompiler(
            ProjectFiles files,
            Cache cache,
            AgiVersion version,
            Dictionary dictionary,
            Inventory inventory,
            ClickNames clickNames) {
        this.files = files;
        this.cache = cache;
        this.version = version;
        compiler = cache.get(
                "compiler",
                List.of(version, dictionary, inventory, clickNames),
                files,
                inputs -> new LogicCompiler(version, dictionary, inventory, clickNames));
        thingless = cache.get(
                "compiler without things",
                List.of(version, dictionary, inventory),
                files,
                inputs -> new LogicCompiler(version, dictionary, inventory));
    }

    Part compile(ResourceId id, String path) {
        if (ResourcePaths.isBytes(path)) {
            return cache.get(path, version, files, inputs -> decode(id, path, inputs));
        }
        if (id.kind() == ResourceKind.LOGIC) {
            return withoutThings(id.number(), path)
                    .orElseGet(() -> cache.get(
                            path, compiler, files, inputs -> compileLogic(id.number(), path, inputs, compiler)));
        }
        return cache.get(path, id, files, inputs -> parseArt(id, path, inputs));
    }

    /** Notes the view that a sheet was just drawn from, which is exactly what reading the sheet would give. */
    static void rememberView(ResourceId id, View view, AgiVersion version, ProjectFiles files, Cache cache) {
        String path = ResourcePaths.source(id);
        Resources resources = new Resources(version);
        resources.putView(id.number(), view);
        cache.get(path, id, files, inputs -> {
            List.of(path, ResourcePaths.sheetBeside(path)).forEach(inputs::bytes);
            return new Part(resources, Optional.empty(), List.of());
        });
    }

    /** The names of a logic's source. With no source, there are still the global ones. */
    LogicScope scope(Optional<String> file) {
        String path = file.filter(name -> !ResourcePaths.isBytes(name)).orElse(ResourcePaths.LOGIC_FOLDER + "none");
        return cache.get(
                "scope of " + path,
                compiler,
                files,
                inputs -> compiler.scope(path, inputs.text(path).orElse(""), inputs::text));
    }

    /** Compiles a logic that has no {@code click} without the things, so that a new thing doesn't recompile it. */
    private Optional<Part> withoutThings(int number, String path) {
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
        Resources resources = new Resources(version);
        String warning = resources
                .decode(id, inputs.bytes(path).orElseThrow())
                .orElse(id + " is kept as bytes: it plays, but can't be edited.");
        return new Part(resources, Optional.empty(), List.of(Problem.warning(path, 0, warning)));
    }

    private Part compileLogic(int number, String path, Inputs inputs, LogicCompiler chosen) {
        Compilation compilation = chosen.compile(path, inputs.text(path).orElseThrow(), inputs::text);
        Resources resources = new Resources(version);
        compilation.logic().ifPresent(logic -> resources.putLogic(number, logic));
        return new Part(resources, compilation.logic().map(logic -> compilation.sourceMap()), compilation.problems());
    }

    private Part parseArt(ResourceId id, String path, Inputs inputs) {
        Resources resources = new Resources(version);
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
