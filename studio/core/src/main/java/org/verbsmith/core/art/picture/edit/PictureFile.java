package org.verbsmith.core.art.picture.edit;

import java.util.BitSet;
import java.util.OptionalInt;
import org.verbsmith.core.art.picture.PictureSource;
import org.verbsmith.core.art.picture.PictureText;
import org.verbsmith.core.logic.edit.Exits;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.ResourcePaths;
import org.verbsmith.engine.picture.Planes;

/** A picture's file in a project, which holds either its text or AGI's bytes. */
public record PictureFile(String path) {
    public boolean isBytes() {
        return ResourcePaths.isBytes(path);
    }

    /** The file that {@link #turnedIntoText} makes. */
    public String textPath() {
        return path.replaceFirst("\\.bin$", ".pic");
    }

    /** The file's text, or its bytes spelled out. Empty for a file that is gone. */
    public String text(Project project) {
        return (isBytes() ? project.bytes(path).map(PictureText::format) : project.text(path)).orElse("");
    }

    public PictureSource read(Project project) {
        return new PictureSource(path, text(project), project.settings().version());
    }

    /** Replaces a file of bytes with a text that draws the same. */
    public Project turnedIntoText(Project project) {
        if (project.bytes(textPath()).isPresent()) {
            throw new InputException("The project already has " + textPath() + ".");
        }
        return project.without(path).withText(textPath(), text(project));
    }

    /**
     * Stores an edit. If its walls take the ground from under ego's start or arrivals in a room, those move.
     *
     * @throws InputException if the file holds bytes, or is no longer what the edit was made on
     */
    public Project write(Project project, PictureSource before, PictureSource after, OptionalInt room) {
        if (after.text().equals(before.text())) {
            return project;
        }
        if (isBytes()) {
            throw new InputException(path + " holds AGI's bytes: choose \"Turn into text\" before editing it.");
        }
        if (!text(project).equals(before.text())) {
            throw new InputException(path + " had just changed, so nothing was done: try again.");
        }
        Project edited = project.withText(path, after.text());
        // A place that was blocked before the edit is the game's own doing, and is left alone.
        boolean refits = room.isPresent()
                && !walls(before.planes()).equals(walls(after.planes()))
                && Exits.refit(project, room.getAsInt()).differences(project).isEmpty();
        return refits ? Exits.refit(edited, room.getAsInt()) : edited;
    }

    private static BitSet walls(Planes planes) {
        BitSet walls = new BitSet(Planes.SIZE);
        for (int index = 0; index < Planes.SIZE; index++) {
            walls.set(index, planes.priority(index % Planes.WIDTH, index / Planes.WIDTH) <= PictureText.GATE);
        }
        return walls;
    }
}
