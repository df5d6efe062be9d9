package org.verbsmith.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.verbsmith.app.workbench.Workbench;
import org.verbsmith.core.export.Notices;
import org.verbsmith.core.export.kit.KitApplier;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.disk.OccupiedException;
import org.verbsmith.core.project.disk.SystemNames;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Starts a command, or the workbench. This class must not extend JavaFX's Application, or it would need the module
 * path.
 */
@Command(
        name = "verbsmith",
        description = "Makes AGI adventure games, or converts existing ones, for ten buttons or a pointer.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = ScopeType.INHERIT)
public final class Main implements Callable<Integer> {
    private static final List<Class<? extends Subcommand>> SUBCOMMANDS = List.of(
            NewCommand.class,
            ImportCommand.class,
            CheckCommand.class,
            WordsCommand.class,
            ConvertCommand.class,
            ThingsCommand.class,
            AssetCommand.class,
            PlayCommand.class,
            ExploreCommand.class,
            RenderCommand.class,
            ExportCommand.class);

    @Parameters(
            arity = "0..1",
            paramLabel = "GAME",
            description = "A game's folder or zip, or a project, to open in the studio.")
    private @Nullable Path game;

    @Option(names = "--licences", description = "Print the notices of the libraries that Verbsmith includes.")
    private boolean licences;

    @Spec
    private @Nullable CommandSpec spec;

    public static void main(String[] arguments) {
        Optional<String> garbled = garbled(arguments);
        if (garbled.isPresent()) {
            System.err.println(SystemNames.refusal(garbled.get()).getMessage());
            System.exit(ExitStatus.BAD_INPUT);
        }
        try {
            System.exit(commandLine(arguments).execute(arguments));
        } catch (VirtualMachineError | LinkageError failure) {
            System.err.println(fault(failure));
            System.exit(ExitStatus.BAD_INPUT);
        }
    }

    /** The first argument whose characters the locale has lost. */
    private static Optional<String> garbled(String[] arguments) {
        return Stream.of(arguments).filter(SystemNames::isGarbled).findFirst();
    }

    /**
     * Refuses a relative path if the locale has garbled the working folder's name, since Java would not find the file.
     */
    private static Path path(String argument) {
        Path path = Path.of(argument);
        String workingFolder = System.getProperty("user.dir");
        if (!path.isAbsolute() && SystemNames.isGarbled(workingFolder)) {
            throw new TypeConversionException(SystemNames.refusal(workingFolder).getMessage());
        }
        return path;
    }

    /** If the arguments start with a subcommand, the others are left out, since picocli is slow to read each. */
    static CommandLine commandLine(String... arguments) {
        List<Class<? extends Subcommand>> named = SUBCOMMANDS.stream()
                .filter(type -> arguments.length > 0
                        && type.getAnnotation(Command.class).name().equals(arguments[0]))
                .toList();
        CommandLine main = new CommandLine(new Main());
        (named.isEmpty() ? SUBCOMMANDS : named).forEach(main::addSubcommand);
        return main.registerConverter(Path.class, Main::path)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((mistake, given) -> misused(mistake))
                .setExecutionExceptionHandler((failure, command, parsed) -> failed(failure, command));
    }

    @Override
    public Integer call() {
        if (licences) {
            Objects.requireNonNull(spec).commandLine().getOut().println(Notices.ofStudio());
        } else {
            Workbench.launch(game);
        }
        return ExitStatus.DONE;
    }

    private static int misused(ParameterException mistake) {
        CommandLine command = mistake.getCommandLine();
        command.getErr().println(mistake.getMessage());
        UnmatchedArgumentException.printSuggestions(mistake, command.getErr());
        command.getErr().println("For help, run: " + command.getCommandSpec().qualifiedName() + " --help");
        return ExitStatus.BAD_INPUT;
    }

    private static int failed(Exception failure, CommandLine command) {
        command.getErr().println(failure instanceof InputException ? failure.getMessage() : fault(failure));
        if (failure instanceof OccupiedException) {
            command.getErr().println("To write there all the same, pass --force.");
        } else if (failure instanceof KitApplier.OtherRelease) {
            command.getErr().println("To apply what fits and list the rest, pass --force.");
        }
        return ExitStatus.BAD_INPUT;
    }

    private static String fault(Throwable failure) {
        return "Verbsmith stopped on a fault of its own: " + failure;
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "Verbsmith "
                        + Objects.toString(Main.class.getPackage().getImplementationVersion(), "(development build)")
            };
        }
    }
}
