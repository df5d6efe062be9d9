package org.verbsmith.app.cli;

import java.util.List;
import org.verbsmith.core.problem.Problem;

/** The process's exit codes. */
public final class ExitStatus {
    public static final int DONE = 0;

    /** Problems were found, or an expectation failed. */
    public static final int PROBLEMS = 1;

    /** Bad usage, or input that can't be read. */
    static final int BAD_INPUT = 2;

    private ExitStatus() {}

    /** Warnings alone are no failure. */
    static int of(List<Problem> problems) {
        return problems.stream().anyMatch(Problem::isError) ? PROBLEMS : DONE;
    }
}
