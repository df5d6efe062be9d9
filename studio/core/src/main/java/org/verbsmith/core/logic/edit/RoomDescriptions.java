package org.verbsmith.core.logic.edit;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.verbsmith.core.logic.Literals;
import org.verbsmith.core.problem.Place;
import org.verbsmith.core.project.CompiledProject;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.things.ThingsFile;
import org.verbsmith.engine.opcode.Action;
import org.verbsmith.engine.pack.VerbKind;

/** Writes the rooms' descriptions as logic, for interpreters that run nothing else. */
public final class RoomDescriptions {
    /** What a description shows as it is, but AGI would act on in a message. */
    private static final Pattern NO_CODE = Pattern.compile("\\\\|%(?![vswgo]\\d)");

    private RoomDescriptions() {}

    /** The project in which each room's logic answers "look" itself. A room whose logic can't take that is left alone. */
    public static Project asLogic(Project project) {
        CompiledProject compiled = project.compile();
        Project result = project;
        for (Map.Entry<Integer, ThingsFile> room : compiled.things().rooms().entrySet()) {
            List<Place> returns = returnsOf(compiled, room.getKey());
            if (!room.getValue().description().isEmpty() && !returns.isEmpty()) {
                String message = Literals.quote(
                        NO_CODE.matcher(room.getValue().description()).replaceAll("\\\\$0"));
                // A description is given when the logic returns, and said() fails once another test has matched.
                String answer = compiled.verbs().groupsThatDo(VerbKind.LOOK).stream()
                        .map(verb -> "if (said(" + verb + ")) { print(" + message + "); } ")
                        .collect(Collectors.joining());
                String path = returns.get(0).file();
                List<TextEdit> edits = returns.stream()
                        .map(place -> new TextEdit(place.start(), place.start(), answer))
                        .toList();
                result = result.withText(
                                path,
                                TextEdit.applyAll(edits, project.text(path).orElseThrow()))
                        .withThings(
                                OptionalInt.of(room.getKey()), room.getValue().withDescription(""));
            }
        }
        return result.compile().hasErrors() ? project : result;
    }

    /** Where a logic returns; empty unless all those places are in its own source. */
    private static List<Place> returnsOf(CompiledProject compiled, int logic) {
        if (!compiled.sourceMaps().containsKey(logic)) {
            return List.of();
        }
        List<Place> places = compiled.facts().logic(logic).whole().offsetsOf(Action.RETURN).stream()
                .flatMap(offset -> compiled.sourceMap(logic).placeOf(offset).stream())
                .toList();
        return places.stream().allMatch(place -> compiled.logicFile(logic).equals(Optional.of(place.file())))
                ? places
                : List.of();
    }
}
