package org.verbsmith.core.project;

import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.verbsmith.core.agi.AgiText;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.agi.Logic;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.agi.StoredGame;
import org.verbsmith.core.agi.View;
import org.verbsmith.core.art.picture.PictureText;
import org.verbsmith.core.art.sound.SoundText;
import org.verbsmith.core.art.view.ViewSheet;
import org.verbsmith.core.dictionary.WordChoices;
import org.verbsmith.core.dictionary.WordLists;
import org.verbsmith.core.dictionary.WordsFile;
import org.verbsmith.core.logic.Decompiler;
import org.verbsmith.core.logic.GlobalNames;
import org.verbsmith.core.logic.LogicMeaning;
import org.verbsmith.core.logic.When;
import org.verbsmith.core.problem.Problem;

/** Writes a game out as a project's files, in memory. */
final class Importer {
    private static final int ID_BYTES = 8;

    private final StoredGame stored;
    private final Game game;
    private final Map<String, Bytes> contents = new ConcurrentHashMap<>();

    private final Map<ResourceId, View> drawnViews = new ConcurrentHashMap<>();

    private Importer(StoredGame stored) {
        this.stored = stored;
        this.game = stored.game();
    }

    static Project importGame(StoredGame stored) {
        return new Importer(stored).project();
    }

    private Project project() {
        AuthorSources.Kept authors = AuthorSources.of(stored);
        authors.files().forEach(this::put);
        Stream.<Runnable>of(this::writeAllButLogics, () -> decompileAllBut(authors))
                .parallel()
                .forEach(Runnable::run);
        List<Problem> problems = new ArrayList<>(stored.fileProblems());
        problems.addAll(authors.problems());
        ProjectFiles files = new ProjectFiles(new TreeMap<>(contents));
        Cache cache = new Cache();
        drawnViews.forEach((id, view) -> ResourceCompiler.rememberView(id, view, game.version(), files, cache));
        return keepUnfaithfulLogics(Project.inMemory(files, problems, cache));
    }

    private void writeAllButLogics() {
        put(Settings.PATH, new Settings(id(), GameTitle.of(stored), game.version(), false, When.ALWAYS).format());
        put(WordsFile.PATH, WordsFile.format(game.dictionary()));
        put(ItemsFile.PATH, ItemsFile.format(game.inventory()));
        game.palettes().forEach((number, palette) -> contents.put(ResourcePaths.palette(number), palette));
        stored.losses().keySet().forEach(this::keep);
        Original.zip(stored).ifPresent(zip -> contents.put(Original.PATH, zip));
        each(
                ResourceKind.PICTURE,
                game.pictures(),
                (id, picture) -> put(ResourcePaths.source(id), PictureText.format(picture)));
        each(ResourceKind.SOUND, game.sounds(), (id, sound) -> put(ResourcePaths.source(id), SoundText.format(sound)));
        each(ResourceKind.VIEW, game.views(), this::view);
    }

    private <T> void each(ResourceKind kind, Map<Integer, T> resources, BiConsumer<ResourceId, T> write) {
        List.copyOf(resources.entrySet()).parallelStream().forEach(resource -> {
            ResourceId id = new ResourceId(kind, resource.getKey());
            if (!stored.losses().containsKey(id)) {
                write.accept(id, resource.getValue());
            }
        });
    }

    private void view(ResourceId id, View view) {
        String path = ResourcePaths.source(id);
        ViewSheet.of(view)
                .ifPresentOrElse(
                        sheet -> {
                            put(path, sheet.text());
                            contents.put(ResourcePaths.sheetBeside(path), sheet.png());
                            drawnViews.put(id, view);
                        },
                        () -> keep(id));
    }

    private void decompileAllBut(AuthorSources.Kept authors) {
        Map<String, String> files = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        files.putAll(authors.files());
        GlobalNames names = new GlobalNames(ResourcePaths.LOGIC_FOLDER, path -> Optional.ofNullable(files.get(path)));
        Decompiler decompiler = new Decompiler(game.version(), game.dictionary(), game.inventory(), names);
        WordLists words = WordLists.of(game, WordChoices.NONE);
        each(ResourceKind.LOGIC, game.logics(), (id, logic) -> {
            if (!authors.logics().contains(id.number())) {
                put(ResourcePaths.source(id), decompiler.decompile(id.number(), logic, words.wording(id.number())));
            }
        });
    }

    private void keep(ResourceId id) {
        contents.put(ResourcePaths.bytes(id), stored.original(id));
    }

    private Project keepUnfaithfulLogics(Project draft) {
        CompiledProject compiled = draft.compile();
        Project project = draft;
        for (Map.Entry<Integer, Logic> logic : game.logics().entrySet()) {
            ResourceId id = new ResourceId(ResourceKind.LOGIC, logic.getKey());
            Logic imported = compiled.game().logics().get(id.number());
            if (imported == null || !LogicMeaning.playAlike(imported, logic.getValue(), game.version())) {
                project = project.without(compiled.logicFile(id.number()).orElseThrow())
                        .withBytes(ResourcePaths.bytes(id), stored.original(id));
            }
        }
        return project;
    }

    /** Derives an id that is the same for every copy of a game, however its files are named or packed. */
    private String id() {
        MessageDigest digest = DigestUtils.getSha256Digest();
        game.logics().forEach((number, logic) -> {
            digest.update(number.byteValue());
            digest.update(logic.code().toArray());
            logic.messages().values().forEach(message -> digest.update((message + "\0").getBytes(AgiText.CHARSET)));
        });
        return HexFormat.of().formatHex(digest.digest(), 0, ID_BYTES);
    }

    private void put(String path, String text) {
        contents.put(path, ProjectFiles.encode(text));
    }
}
