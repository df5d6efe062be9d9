package org.verbsmith.core.pack;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.agi.Logic;
import org.verbsmith.core.logic.Compilation;
import org.verbsmith.core.logic.Disassembler;
import org.verbsmith.core.logic.Instruction;
import org.verbsmith.core.logic.LogicCompiler;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.text.TomlFile;
import org.verbsmith.core.things.Thing;
import org.verbsmith.core.things.Things;
import org.verbsmith.core.things.ThingsFile;
import org.verbsmith.engine.opcode.AgiVersion;
import org.verbsmith.engine.opcode.Condition;

/** Compiles the conditions under which things are there. They may use the names that their room's logic defines. */
public final class ThingConditions {
    private static final Set<Condition> WITH_EFFECTS = EnumSet.of(Condition.SAID, Condition.HAVE_KEY);

    private final Project project;
    private final List<Problem> problems;
    private @Nullable LogicCompiler compiler;

    ThingConditions(Project project, List<Problem> problems) {
        this.project = project;
        this.problems = problems;
    }

    /** Why the condition of an entry of this room does not compile. The game's entries are those of room 0. */
    public static Optional<String> faultOf(Project project, Thing thing, int room) {
        List<Problem> found = new ArrayList<>();
        var unused = new ThingConditions(project, found).compile(thing, room);
        return found.stream().map(Problem::message).findFirst();
    }

    /** The tests and the byte that closes them; nothing if the thing is always there, or after reporting a fault. */
    Optional<byte[]> compile(Thing thing, int logic) {
        if (thing.when().isBlank()) {
            return Optional.empty();
        }
        Game game = project.compile().game();
        if (compiler == null) {
            compiler = new LogicCompiler(game.version(), game.dictionary(), game.inventory());
        }
        String file = project.compile()
                .logicFile(logic)
                .filter(name -> !name.endsWith(".bin"))
                .orElse("logic/when");
        String defines = project.text(file)
                .orElse("")
                .lines()
                .filter(line -> line.matches("\\s*#\\s*(define|include)\\b.*"))
                .collect(Collectors.joining("\n"));
        Compilation compiled =
                compiler.compile(file, defines + "\nif (" + thing.when() + "\n) {} return();", project::text);
        Optional<byte[]> tests = compiled.logic().flatMap(code -> testsOf(code, game.version()));
        if (tests.isEmpty()) {
            String path = project.compile().things().game().things().contains(thing)
                    ? ThingsFile.GAME_PATH
                    : Things.pathOf(logic, project.paths());
            String cause = compiled.problems().stream()
                    .filter(Problem::isError)
                    .map(Problem::message)
                    .findFirst()
                    .orElse("It must be one condition, with neither said() nor have.key() in it.");
            problems.add(Problem.error(
                    path, lineOf(thing, path), "The condition of \"" + thing.name() + "\" has a fault. " + cause));
        }
        return tests;
    }

    private static Optional<byte[]> testsOf(Logic logic, AgiVersion version) {
        List<Instruction> instructions = Disassembler.disassemble(logic, version);
        return instructions.size() == 2
                        && instructions.get(0) instanceof Instruction.If branch
                        && branch.tests().stream().noneMatch(test -> WITH_EFFECTS.contains(test.condition()))
                ? Optional.of(Arrays.copyOfRange(logic.code().toArray(), 1, branch.end() - 2))
                : Optional.empty();
    }

    private int lineOf(Thing thing, String path) {
        List<String> lines = project.text(path).orElse("").lines().toList();
        return IntStream.range(0, lines.size())
                        .filter(index -> lines.get(index).contains(TomlFile.quote(thing.when())))
                        .findFirst()
                        .orElse(-1)
                + 1;
    }
}
