package org.verbsmith.core.play;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.verbsmith.core.disk.SafeFiles;
import org.verbsmith.core.disk.UserFolder;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.Settings;

/** A save memory that outlasts the process, in a file for each game, as an emulator keeps it. */
public final class KeptSaves {
    private final Path folder;
    private SaveMemory memory = new SaveMemory();
    private byte[] seen = memory.toArray();
    private boolean unreadable;

    public KeptSaves(Path folder) {
        this.folder = folder;
    }

    /**
     * Takes the memory from the game's file, if it has one.
     *
     * @throws InputException if the file can't be read; the memory is then blank, and the file is never written over
     */
    public void load(Settings game) {
        Path file = fileOf(game);
        try {
            memory = Files.exists(file) ? new SaveMemory(Files.readAllBytes(file)) : new SaveMemory();
            seen = memory.toArray();
        } catch (IOException e) {
            unreadable = true;
            throw InputException.cannot("read the preview's saves in", file, e);
        }
    }

    public SaveMemory memory() {
        return memory;
    }

    /** Plays, and writes the file if the game saved. What changed the memory before, such as a rewind, doesn't count. */
    public void keepDuring(Settings game, Runnable play) {
        noticeChange();
        play.run();
        if (noticeChange() && !unreadable) {
            SafeFiles.write(fileOf(game), seen);
        }
    }

    private boolean noticeChange() {
        if (memory.holds(seen)) {
            return false;
        }
        seen = memory.toArray();
        return true;
    }

    private Path fileOf(Settings game) {
        return folder.resolve(UserFolder.fileName(game.id(), ".sav"));
    }
}
