package org.verbsmith.core.play;

import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.CompiledProject;
import org.verbsmith.core.project.Settings;
import org.verbsmith.engine.host.Fault;

/** Puts a game's run-time errors into words, at their place in the source. */
final class Faults {
    private Faults() {}

    static Problem describe(CompiledProject compiled, Fault fault, int detail, int logic, int offset) {
        String message = "Logic " + logic + " " + predicate(fault, detail) + ".";
        return compiled.sourceMap(logic)
                .placeOf(offset)
                .map(place -> place.problem(Problem.Severity.WARNING, message))
                .orElseGet(() -> Problem.warning(compiled.logicFile(logic).orElse(Settings.PATH), 0, message));
    }

    private static String predicate(Fault fault, int detail) {
        return switch (fault) {
            case MISSING_LOGIC -> "called logic " + detail + ", which the game doesn't have";
            case MISSING_PICTURE -> "drew picture " + detail + ", which the game doesn't have";
            case MISSING_VIEW -> "used view " + detail + ", which the game doesn't have";
            case MISSING_SOUND -> "played sound " + detail + ", which the game doesn't have";
            case MISSING_MESSAGE -> "used its message " + detail + ", which it doesn't have";
            case MISSING_LOOP -> "set loop " + detail + ", which the view doesn't have; its last is shown";
            case MISSING_CEL -> "set cel " + detail + ", which the loop doesn't have; its last is shown";
            case MISSING_ITEM -> "moved item " + detail + ", which the game doesn't have";
            case OBJECT_WITHOUT_VIEW -> "used object " + detail + " before giving it a view";
            case NO_ROOM_FOR_OBJECT -> "left object " + detail + " with nowhere in the picture to stand";
            case UNKNOWN_ACTION -> "reached the byte " + detail + ", which is no command, and returned";
            case UNKNOWN_TEST -> "tested the byte " + detail + ", which is no test, and took it as false";
            case ENDLESS_LOOP -> "is in an endless loop, so the rest of the cycle was skipped";
            case ENDLESS_RECURSION -> "calls logic " + detail + " without end, so those calls were given up";
        };
    }
}
