package org.verbsmith.core.controls;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tomlj.MutableTomlTable;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.Settings;
import org.verbsmith.core.text.TomlDocuments;
import org.verbsmith.core.text.TomlFile;
import org.verbsmith.core.things.Things;

/** Where a project keeps its controls: in {@code verbsmith.toml}, or in a room's file. */
public final class ControlFiles {
    private ControlFiles() {}

    /** A warning on the line that makes one of the author's bindings. */
    public static Problem warning(Project project, Binding binding, String message) {
        String path = path(project, binding.room());
        TomlTable buttons = TomlDocuments.read(project.text(path).orElse("")).getTableOrEmpty(ControlsReader.BUTTONS);
        int line = spellings(buttons, binding.chord()).stream()
                .flatMap(name -> Stream.ofNullable(buttons.inputPositionOf(List.of(name))))
                .mapToInt(TomlPosition::line)
                .findFirst()
                .orElse(0);
        return Problem.warning(path, line, message);
    }

    /** The file that the room has, however its number is padded, or else the one that it would get. */
    public static String path(Project project, OptionalInt room) {
        return room.isEmpty() ? Settings.PATH : Things.pathOf(room.getAsInt(), project.paths());
    }

    /** The keys that name a chord, in whatever order and case. */
    static List<String> spellings(TomlTable buttons, Chord chord) {
        return buttons.keySet().stream()
                .filter(name -> Chord.parse(name).equals(Optional.of(chord)))
                .toList();
    }

    /** Changes a file in place, keeping its comments and layout. A room's file goes when nothing is left in it. */
    static Project edit(Project project, OptionalInt room, Consumer<MutableTomlTable> change) {
        String path = path(project, room);
        String text = project.text(path).orElse("");
        List<Problem> problems = new ArrayList<>();
        TomlFile.Section read = new TomlFile(path, text, problems).root();
        Stream.of(ControlsReader.BUTTONS, ControlsReader.INTERFACE).forEach(read::section);
        TomlDocuments.refuseIfAny(problems);
        TomlParseResult root = TomlDocuments.forEditing(path, text);
        change.accept(root);
        String changed = root.toToml();
        return changed.isBlank() ? project.without(path) : project.withText(path, changed);
    }
}
