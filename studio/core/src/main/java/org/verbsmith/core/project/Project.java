package org.verbsmith.core.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.agi.GameReader;
import org.verbsmith.core.agi.StoredGame;
import org.verbsmith.core.conversation.Conversation;
import org.verbsmith.core.dictionary.Surveyor;
import org.verbsmith.core.dictionary.WordLists;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.disk.SafeFiles;
import org.verbsmith.core.things.Things;
import org.verbsmith.core.things.ThingsFile;

/**
 * An immutable snapshot of a project's files. An edit gives a new project, so undo just keeps the old one, and any
 * thread may compile it. Paths are relative, with forward slashes.
 */
public final class Project {
    private final ProjectFiles files;
    private final Optional<Path> folder;
    private final List<Problem> importProblems;
    private final Cache cache;
    private @Nullable CompiledProject compiled;

    /** Weak, since undo keeps hundreds of projects. A build holds its own. */
    private volatile WeakReference<@Nullable WordLists> wordLists = new WeakReference<>(null);

    private Project(ProjectFiles files, Optional<Path> folder, List<Problem> importProblems, Cache cache) {
        this.files = files;
        this.folder = folder;
        this.importProblems = importProblems;
        this.cache = cache;
    }

    /**
     * Opens a project by its folder or its {@code verbsmith.toml}, or imports a game's folder or zip in memory.
     *
     * @throws InputException if it is neither, or has a newer format
     */
    public static Project open(Path location) {
        Path folder = folderOf(location);
        SafeFiles.recover(folder);
        if (!FolderListing.hasSettings(folder)) {
            return importOf(GameReader.read(folder));
        }
        Project project =
                new Project(new ProjectFolder(folder).readSettled(), Optional.of(folder), List.of(), new Cache());
        Settings.refuseNewer(project.text(Settings.PATH).orElse(""), folder);
        return project;
    }

    public static Project importOf(StoredGame game) {
        return Importer.importGame(game);
    }

    /** Whether a location is that of a project, and so not of a game. */
    public static boolean isAt(Path location) {
        return FolderListing.hasSettings(folderOf(location));
    }

    /** Whether a path is one that a project reads and writes. None leads out of its folder. */
    public static boolean canHold(String path) {
        return ProjectFiles.isOurs(path);
    }

    /**
     * Completes or undoes a save that was interrupted. Opening and saving do so too, but silently.
     *
     * @return what became of the save, for the user
     */
    public static Optional<String> recover(Path location) {
        return SafeFiles.recover(folderOf(location));
    }

    private static Path folderOf(Path location) {
        String name = Objects.toString(location.getFileName()).toLowerCase(Locale.ROOT);
        return name.startsWith(Settings.PATH) && !Files.isDirectory(location) ? location.resolveSibling("") : location;
    }

    /** A project that has no folder yet. */
    public static Project of(Map<String, Bytes> contents) {
        return at(Optional.empty(), new TreeMap<>(contents));
    }

    static Project at(Optional<Path> folder, SortedMap<String, Bytes> contents) {
        return new Project(new ProjectFiles(contents), folder, List.of(), new Cache());
    }

    static Project inMemory(ProjectFiles files, List<Problem> importProblems, Cache cache) {
        return new Project(files, Optional.empty(), List.copyOf(importProblems), cache);
    }

    /** The project's folder; empty for an imported game that has not been saved yet. */
    public Optional<Path> folder() {
        return folder;
    }

    /** The files' paths, sorted. */
    public Set<String> paths() {
        return files.contents().keySet();
    }

    /** The paths that the project is made of, without the author's sketches and spare copies. */
    public List<String> usedPaths() {
        return ProjectFolder.ownPaths(files);
    }

    /** The conversations' names, sorted, whether or not their files have faults. */
    public List<String> conversationNames() {
        return files.pathsIn(Conversation.FOLDER).stream()
                .flatMap(path -> Conversation.nameOf(path).stream())
                .toList();
    }

    /** Finds a path in any letter case, as source from DOS and Windows names its includes. */
    public String actualPath(String path) {
        return paths().contains(path)
                ? path
                : paths().stream().filter(path::equalsIgnoreCase).findFirst().orElse(path);
    }

    public Optional<Bytes> bytes(String path) {
        return files.get(path);
    }

    /** A file's text, with plain line feeds and no byte order mark, whatever the file has. */
    public Optional<String> text(String path) {
        return files.get(path).map(ProjectFiles::decode);
    }

    /** Why a file's text can't be changed: writing it back would spoil the bytes that did not decode. */
    public Optional<String> refusalToEdit(String path) {
        return bytes(path)
                .filter(content -> !ProjectFiles.isUtf8(content))
                .map(
                        content -> path
                                + " is not UTF-8, and changing it would spoil its text, so nothing was changed: save it as UTF-8 in another editor first.");
    }

    /**
     * Changes or adds a file. One that has CRLF line ends or a byte order mark keeps them.
     *
     * @throws InputException if the file is not UTF-8
     */
    public Project withText(String path, String text) {
        String plain = text.replace("\r\n", "\n");
        if (text(path).equals(Optional.of(plain))) {
            return this;
        }
        refusalToEdit(path).ifPresent(refusal -> {
            throw new InputException(refusal);
        });
        String old =
                bytes(path).map(content -> new String(content.toArray(), UTF_8)).orElse("");
        String mark = old.startsWith(ProjectFiles.BYTE_ORDER_MARK) ? ProjectFiles.BYTE_ORDER_MARK : "";
        return withBytes(
                path, ProjectFiles.encode(mark + (old.contains("\r\n") ? plain.replace("\n", "\r\n") : plain)));
    }

    public Project withBytes(String path, Bytes content) {
        return new Project(files.with(path, content), folder, importProblems, cache);
    }

    /** The file for a room's things, or with no room the whole game's. The file need not exist yet. */
    public String thingsPath(OptionalInt room) {
        return room.isPresent() ? Things.pathOf(room.getAsInt(), paths()) : ThingsFile.GAME_PATH;
    }

    /**
     * Gives a room these things, or with no room the whole game. A file that is left empty is deleted.
     *
     * @throws InputException if that file has a fault
     */
    public Project withThings(OptionalInt room, ThingsFile things) {
        String path = thingsPath(room);
        String text = things.writeInto(path, text(path).orElse(""));
        return text.isBlank() ? without(path) : withText(path, text);
    }

    /**
     * Adds or changes a conversation.
     *
     * @throws InputException if its file has a fault
     */
    public Project withConversation(String name, Conversation conversation) {
        String path = Conversation.pathOf(name);
        return withText(path, conversation.writeInto(path, text(path).orElse("")));
    }

    /**
     * Copies these files from another project, deleting any that it lacks, and takes its problems about unread files.
     */
    public Project withFilesOf(Project other, Collection<String> paths) {
        Project result =
                new Project(new ProjectFiles(files.contents(), other.files.unread()), folder, importProblems, cache);
        for (String path : paths) {
            Optional<Bytes> content = other.bytes(path);
            result = content.isPresent() ? result.withBytes(path, content.get()) : result.without(path);
        }
        return result;
    }

    /** Whether the project's folder has been moved or deleted, or has lost its settings. */
    public boolean isGoneFromDisk() {
        return !FolderListing.hasSettings(folder.orElseThrow());
    }

    /** A number that changes when a file in the project's folder does, and costs far less than reading the files. */
    public long folderStamp() {
        return new ProjectFolder(folder.orElseThrow()).stamp();
    }

    /**
     * The project as its folder has it now.
     *
     * @throws InputException if that is no project, or a newer one
     */
    public Project reread() {
        Path home = folder.orElseThrow();
        Project project =
                new Project(new ProjectFolder(home).readSettled().sharingWith(files), folder, importProblems, cache);
        Settings.refuseNewer(
                project.text(Settings.PATH)
                        .orElseThrow(() -> new InputException(home + " has no " + Settings.PATH + ".")),
                home);
        return project;
    }

    public Project without(String path) {
        return new Project(files.without(path), folder, importProblems, cache);
    }

    /** The paths of the files that differ, or that only one of the two has. */
    public SortedSet<String> differences(Project other) {
        return files.differences(other.files);
    }

    public Settings settings() {
        return new TomlSources(files, cache, new ArrayList<>()).settings().settings();
    }

    /** Compiles the project. Whatever an edit left alone is not compiled again, and is the same instance as before. */
    public synchronized CompiledProject compile() {
        if (compiled == null) {
            compiled = new ProjectCompiler(files, cache).compile(importProblems);
        }
        return compiled;
    }

    /** What the picker offers. After an edit that touches no logic, word or item, it is the same instance. */
    public WordLists wordLists() {
        WordLists lists = wordLists.get();
        if (lists == null) {
            lists = cache.get("surveyor", "", files, inputs -> new Surveyor())
                    .lists(
                            compile().facts(),
                            compile().story().impliedCommands(),
                            compile().wordChoices());
            wordLists = new WeakReference<>(lists);
        }
        return lists;
    }

    /**
     * Writes the files that differ from the project as it was last opened or saved, all or none of them.
     *
     * @return this project in that folder, to pass as {@code saved} next time
     * @throws InputException if it can't, or if another program has changed one of those files
     */
    public Project saveOver(Project saved) {
        Path target = saved.folder.orElseThrow(() -> new IllegalArgumentException("The project has no folder yet"));
        new ProjectFolder(target).update(saved.files, files);
        return new Project(files, saved.folder, importProblems, cache);
    }

    /**
     * Writes all the files to a folder, or none.
     *
     * @param force whether to write into a folder that is not empty, replacing any project there
     * @return this project in that folder
     */
    public Project saveAs(Path target, boolean force) {
        new ProjectFolder(target).create(files, force);
        return new Project(files, Optional.of(target), importProblems, cache);
    }
}
