package org.verbsmith.app.export;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.verbsmith.core.build.Build;
import org.verbsmith.core.convert.Lowering;
import org.verbsmith.core.export.PlainAgi;
import org.verbsmith.core.export.Rom;
import org.verbsmith.core.export.WebPage;
import org.verbsmith.core.problem.Problem;

/** What the author wants exported, and where. */
public sealed interface ExportRequest {
    Path target();

    /** Writes everything or nothing. */
    void write(Build build);

    /** What the export loses. */
    default List<Problem> warnings(Build build) {
        return List.of();
    }

    /** A ROM, with the boot logo of {@code logoSource} if there is one. */
    record Cartridge(Path target, Optional<Path> logoSource) implements ExportRequest {
        @Override
        public void write(Build build) {
            Rom.export(build, target, logoSource);
        }
    }

    /** One file that plays in a browser. */
    record Page(Path target) implements ExportRequest {
        @Override
        public void write(Build build) {
            WebPage.export(build, target);
        }
    }

    /** A new folder of files for other AGI interpreters. */
    record AgiFiles(Path target) implements ExportRequest {
        @Override
        public void write(Build build) {
            PlainAgi.export(build, NewFolder.require(target), false);
        }

        @Override
        public List<Problem> warnings(Build build) {
            return Lowering.warnings(build.project());
        }
    }
}
