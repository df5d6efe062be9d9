package org.verbsmith.app;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.verbsmith.app.cli.Main;
import org.verbsmith.core.project.disk.SystemNames;

/**
 * Runs Verbsmith in a JVM with {@link JavaOptions} and a {@link ClassArchive}. That takes a second JVM, since a jar
 * can't carry options, and a running JVM can't change these. The three classes use no lambdas or regular expressions,
 * whose first use would double the time that the first JVM adds.
 */
public final class Start {
    /** The variables from which a JVM takes options. Theirs are among the given ones, and must not come twice. */
    private static final List<String> OPTION_VARIABLES =
            List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private Start() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        String command = arguments.length == 0 ? "" : arguments[0];
        JavaOptions options = new JavaOptions(
                ManagementFactory.getRuntimeMXBean().getInputArguments(),
                Runtime.getRuntime().maxMemory());
        // Passing a garbled argument to a second JVM would hide why it is wrong.
        if (options.suffice(command) || SystemNames.isGarbled(String.join("", arguments))) {
            Main.main(arguments);
        } else {
            System.exit(relaunch(options.wanted(command), List.of(arguments)));
        }
    }

    private static int relaunch(List<String> options, List<String> arguments) throws IOException, InterruptedException {
        String classPath = System.getProperty("java.class.path");
        // An archive holds only for one spelling of the jar's path.
        classPath = new File(classPath).isFile() ? new File(classPath).getCanonicalPath() : classPath;
        Optional<ClassArchive> archive = ClassArchive.of(classPath, options, arguments);
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(archive.isPresent() ? archive.get().options() : List.of());
        command.addAll(options);
        command.addAll(List.of("-cp", classPath, "org.verbsmith.app.cli.Main"));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        builder.environment().keySet().removeAll(OPTION_VARIABLES);
        Process process = builder.start();
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                process.toHandle().destroy();
                try {
                    int status = process.waitFor();
                    if (archive.isPresent()) {
                        archive.get().keepAfter(status);
                    }
                } catch (InterruptedException e) {
                    interrupt();
                }
            }
        });
        return process.waitFor();
    }
}
