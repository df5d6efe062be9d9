package org.verbsmith.core.project;

import java.nio.file.Path;
import org.verbsmith.testkit.Needs;

/** The parser sample after converting, with shapes and icon bars: the files that differ, laid over it. */
public final class ClickedLighthouse {
    private ClickedLighthouse() {}

    /** A project that shares nothing compiled with an earlier one. */
    public static Project open() {
        Path root = Needs.root();
        Project differing = Project.open(root.resolve("studio/core/src/test/resources/clicked-lighthouse"));
        return Project.open(root.resolve("samples/lighthouse")).withFilesOf(differing, differing.paths());
    }
}
