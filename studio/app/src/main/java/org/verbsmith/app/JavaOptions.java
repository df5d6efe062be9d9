package org.verbsmith.app;

import java.util.ArrayList;
import java.util.List;
import org.verbsmith.core.project.disk.Bundled;

/**
 * The JVM's options: those of {@code java-options.txt}, and then the user's, which win.
 *
 * <p>Most work comes in short bursts, which the optimising compiler makes twice as slow on two cores. The default
 * collector grows to gigabytes on the garbage of rebuilding. The sizes spare collections while a project opens, when
 * survivors would crowd the nursery and loading classes would fill the metaspace. The adaptive policy must stay on:
 * without it the old generation hardly grows, and a conversion spends a third of its time in full collections.
 *
 * <p>The JVM's log is off, since it would mix with a command's output. On Linux, thread priorities need an option too.
 * The JVM's warning that raising a priority takes root doesn't apply, as we only lower them.
 *
 * @param given the options of the running JVM
 * @param mostHeapBytes its heap's limit
 */
record JavaOptions(List<String> given, long mostHeapBytes) {
    /** The one command that works long enough to repay the optimising compiler. */
    private static final String LONG_COMMAND = "explore";

    private static final String QUICK_COMPILER_ONLY = "-XX:TieredStopAtLevel=1";

    /** In a smaller heap, our sizes would not fit. */
    private static final long LEAST_HEAP_BYTES = 256L << 20;

    /** A debugger or a profiler is attached to this JVM, and a second would want the same port or file. */
    private static final List<String> TOOLS =
            List.of("-agent", "-javaagent", "-Xrun", "-XX:StartFlightRecording", "-Dcom.sun.management");

    /** The file is also given to jpackage, so each line starts with a jpackage flag. */
    private static final List<String> OURS = List.of(Bundled.text(JavaOptions.class, "java-options.txt")
            .replace("--java-options ", "")
            .replace("\r", "")
            .split("\n"));

    /** Whether a command should run in this JVM: it is being watched, or has the options, as in the application. */
    boolean suffice(String command) {
        for (String tool : TOOLS) {
            if (gives(tool, "")) {
                return true;
            }
        }
        return given.containsAll(OURS) && !command.equals(LONG_COMMAND);
    }

    List<String> wanted(String command) {
        List<String> options = new ArrayList<>();
        for (String option : OURS) {
            if (suits(option, command)) {
                options.add(option);
            }
        }
        for (String option : given) {
            if (!given.containsAll(OURS) || !OURS.contains(option)) {
                options.add(option);
            }
        }
        return options;
    }

    private boolean suits(String option, String command) {
        if (option.equals(QUICK_COMPILER_ONLY)) {
            return !command.equals(LONG_COMMAND);
        } else if (option.startsWith("-Xm")) {
            return mostHeapBytes >= LEAST_HEAP_BYTES;
        }
        // The JVM refuses to start with two collectors.
        return !option.endsWith("GC") || given.containsAll(OURS) || !gives("-XX:+Use", "GC");
    }

    private boolean gives(String start, String end) {
        for (String option : given) {
            if (option.startsWith(start) && option.endsWith(end)) {
                return true;
            }
        }
        return false;
    }
}
