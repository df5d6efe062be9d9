package org.verbsmith.core.art.sound.edit;

import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.agi.Sound;
import org.verbsmith.core.art.sound.SoundDraft;
import org.verbsmith.core.art.sound.SoundSource;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.ResourcePaths;
import org.verbsmith.core.project.TypedText;

/**
 * Reads and changes one of a project's sounds. Each method throws an {@link InputException} if the file has a fault.
 *
 * @param path the sound's text, or its bytes
 */
public record SoundFiles(String path) {
    /** Adds a sound under the lowest free number from 1 up. */
    public static Project add(Project project, String name, SoundDraft draft) {
        Set<ResourceId> taken = project.compile().files().keySet();
        int number = IntStream.rangeClosed(1, ResourceId.HIGHEST_NUMBER)
                .filter(free -> !taken.contains(new ResourceId(ResourceKind.SOUND, free)))
                .findFirst()
                .orElseThrow(() -> new InputException("Every sound number is taken."));
        return create(project, "sounds/" + TypedText.fileStem(number, name) + ".notes", draft);
    }

    /** The sound. Bytes that can't be played give silence. */
    public SoundDraft read(Project project) {
        if (!ResourcePaths.isBytes(path)) {
            return source(project).read();
        }
        int number = ResourcePaths.idOf(path).orElseThrow().number();
        return new SoundDraft(project.compile().game().sounds().getOrDefault(number, Sound.SILENCE), Optional.empty());
    }

    /** Makes an edit. Bytes must be {@linkplain #unpack unpacked} first. */
    public Project change(Project project, UnaryOperator<SoundDraft> edit) {
        SoundSource source = source(project);
        return project.withText(path, source.with(edit.apply(source.read())));
    }

    /** Replaces a sound's bytes with the text at {@link #sourcePath}. */
    public Project unpack(Project project) {
        return create(project.without(path), sourcePath(), read(project));
    }

    public String sourcePath() {
        return path.substring(0, path.lastIndexOf('.')) + ".notes";
    }

    private SoundSource source(Project project) {
        if (ResourcePaths.isBytes(path)) {
            throw new InputException(path + " holds bytes, which can't be edited.");
        }
        return new SoundSource(path, project.text(path).orElseThrow(() -> new InputException(path + " is gone.")));
    }

    private static Project create(Project project, String path, SoundDraft draft) {
        return project.withText(path, new SoundSource(path, "").with(draft));
    }
}
