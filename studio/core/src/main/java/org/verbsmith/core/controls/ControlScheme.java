package org.verbsmith.core.controls;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.Project;

/**
 * What a project says about its controls.
 *
 * @param guided whether the picker offers only the words that lead to a command of the room
 * @param walkLatches whether a press of the D-pad starts and stops ego as an arrow key does, rather than being held
 * @param bindings the author's own, without the defaults
 */
public record ControlScheme(
        boolean guided, boolean walkLatches, List<Binding> bindings, List<ChoiceScreen> choiceScreens) {
    /** A faulty entry is reported and left out. */
    public static ControlScheme of(Project project, List<Problem> problems) {
        return new ControlsReader(project, problems).read();
    }

    /** The rooms' bindings, then the game's, then the defaults: the first that fits counts. */
    public List<Binding> inOrderOfPrecedence() {
        return Stream.concat(
                        bindings.stream()
                                .sorted(Comparator.comparing(
                                        binding -> binding.room().isEmpty())),
                        Binding.DEFAULTS.stream())
                .toList();
    }
}
