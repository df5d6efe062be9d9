package org.verbsmith.core.project.housekeeping;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.ResourcePaths;
import org.verbsmith.core.project.TypedText;
import org.verbsmith.core.things.Things;

/** The files whose names start with a number: a resource's, with any beside it of the same name, and a room's things. */
final class NumberedFiles {
    private static final Pattern PATH = Pattern.compile("(\\w+/)(\\d+)(?:[-_ ]([^/]*))?(\\.\\w+)");

    private NumberedFiles() {}

    /** The name after a file's number; empty if there is none. */
    static String nameIn(String path) {
        Matcher parts = PATH.matcher(path);
        return parts.matches() ? Objects.requireNonNullElse(parts.group(3), "") : "";
    }

    static List<String> of(Project project, ResourceId id) {
        String main = project.compile().files().get(id);
        if (main == null) {
            return List.of();
        }
        String sheet = id.kind() == ResourceKind.VIEW ? ResourcePaths.sheetBeside(main) : main;
        Optional<String> things = Optional.of(project.thingsPath(OptionalInt.of(id.number())))
                .filter(path -> id.kind() == ResourceKind.LOGIC);
        return project.paths().stream()
                .filter(path -> path.equals(main) || path.equalsIgnoreCase(sheet) || things.equals(Optional.of(path)))
                .toList();
    }

    /** The same path with another number. */
    static String numbered(String path, int number) {
        Matcher parts = parts(path);
        return parts.group(1) + String.format(Locale.ROOT, "%03d", number) + path.substring(parts.end(2));
    }

    /** The same path with another name. A room's things keep a bare number, since a named file may be a copy. */
    static String named(String path, String name) {
        Matcher parts = parts(path);
        return Things.roomOf(path).isPresent() && !Things.hasName(path)
                ? path
                : parts.group(1) + TypedText.fileStem(Integer.parseInt(parts.group(2)), name) + parts.group(4);
    }

    /** Copies files to the paths that a function gives, all of which must be free. */
    static Project copy(Project project, Collection<String> paths, UnaryOperator<String> newPath) {
        Project result = project;
        for (String path : paths) {
            result = put(result, newPath.apply(path), project.bytes(path).orElseThrow());
        }
        return result;
    }

    static Project move(Project project, Collection<String> paths, UnaryOperator<String> newPath) {
        Project result = project;
        for (String path : paths) {
            result = put(
                    result.without(path),
                    newPath.apply(path),
                    project.bytes(path).orElseThrow());
        }
        return result;
    }

    static Project put(Project project, String path, Bytes content) {
        if (project.paths().stream().anyMatch(path::equalsIgnoreCase)) {
            throw new InputException("There is already a file " + path + ".");
        }
        return project.withBytes(path, content);
    }

    private static Matcher parts(String path) {
        Matcher parts = PATH.matcher(path);
        if (!parts.matches()) {
            throw new IllegalArgumentException(path + " starts with no number");
        }
        return parts;
    }
}
