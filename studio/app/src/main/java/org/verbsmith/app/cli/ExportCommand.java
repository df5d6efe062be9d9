package org.verbsmith.app.cli;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.verbsmith.core.agi.GameWriter;
import org.verbsmith.core.build.Build;
import org.verbsmith.core.export.Rom;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.Project;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Write a game as a Game Boy Advance ROM, or as plain AGI files.")
final class ExportCommand implements Callable<Integer> {
    static final class Target {
        @Option(
                names = {"-o", "--output"},
                paramLabel = "FILE",
                description = "The file to write: FILE.gba.")
        @Nullable
        Path file;

        @Option(names = "--agi", paramLabel = "DIR", description = "The folder to write plain AGI files into.")
        Path folder = Path.of("");
    }

    @Mixin
    private Console console = new Console();

    @Parameters(paramLabel = "GAME", description = "A game's folder or zip, or a project.")
    private Path game = Path.of("");

    @ArgGroup(multiplicity = "1")
    private Target target = new Target();

    @Option(
            names = "--logo",
            paramLabel = "ROM",
            description = "Copy Nintendo's logo from this ROM, for a real console.")
    private @Nullable Path logo;

    @Option(names = "--force", description = "Write AGI files into a folder that is not empty.")
    private boolean force;

    @Override
    public Integer call() {
        Path file = target.file;
        boolean isRom = file != null && file.toString().toLowerCase(Locale.ROOT).endsWith(".gba");
        if (file != null && !isRom) {
            throw new InputException("Cannot tell what to write to " + file + ": its name must end in .gba.");
        }
        if (logo != null && !isRom) {
            throw new InputException("--logo is only for a .gba file.");
        }
        Build build = Build.of(Project.open(game));
        console.report(build.problems());
        if (build.hasErrors()) {
            console.err().println("Nothing was written, because the project has errors.");
            return ExitStatus.PROBLEMS;
        }
        if (file == null) {
            GameWriter.write(build.compiled().game(), build.compiled().kept(), target.folder, force);
        } else {
            Rom.export(build, file, Optional.ofNullable(logo));
        }
        console.out().println("Wrote " + (file == null ? target.folder : file));
        return ExitStatus.DONE;
    }
}
