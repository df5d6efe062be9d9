package org.verbsmith.core.play.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.play.SavedState;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.Project;
import org.verbsmith.engine.opcode.ArgumentType;

class WorkspaceFileTest {
    private static final String LOGIC = "logic/002.lgc";
    private static final Project PROJECT = Project.of(Map.of()).withText(LOGIC, "set(f1);\n  set(f2);\nreturn();\n");
    private static final Workspace WORKSPACE = Workspace.of(
            PROJECT,
            List.of(new Workspace.Tab("Text", LOGIC)),
            0,
            List.of(new Breakpoint.Line(LOGIC, 2), new Breakpoint.Change(ArgumentType.FLAG, 7)),
            List.of(new NamedState(
                    "Dawn", "Room 2", Bytes.of(new byte[] {1}), new SavedState(Bytes.of(new byte[] {1, 2})))));

    /** Format 1, which every later release must read. */
    private static final String FROZEN = """
            {"verbsmithWorkspace":1,"tabs":[{"editor":"Text","subject":"logic/002.lgc"}],"selected":0,
             "breakpoints":[{"file":"logic/002.lgc","line":2,"text":"set(f2);"},{"flag":7}],
             "snapshots":[{"name":"Dawn","description":"Room 2","screenshot":"AQ==","state":"AQI="}]}
            """;

    @TempDir
    Path folder;

    @Test
    void readsWhatItWroteAndFormatOne() throws IOException {
        file().write(WORKSPACE);
        assertThat(file().read()).isEqualTo(WORKSPACE);

        Files.writeString(file().path(), FROZEN);
        assertThat(file().read()).isEqualTo(WORKSPACE);
    }

    @Test
    void aBreakpointFindsItsLineAgainOrIsDropped() {
        assertThat(WORKSPACE.breakpointsIn(PROJECT.withText(LOGIC, "// New\n\nset(f1);\nset(f2);\n")))
                .startsWith(new Breakpoint.Line(LOGIC, 4));
        assertThat(WORKSPACE.breakpointsIn(PROJECT.without(LOGIC)))
                .containsExactly(new Breakpoint.Change(ArgumentType.FLAG, 7));
    }

    @Test
    void aFileCutShortAnywhereIsCalledDamaged() throws IOException {
        for (int length = 0; length < FROZEN.strip().length(); length++) {
            Files.writeString(file().path(), FROZEN.substring(0, length));
            assertThatThrownBy(file()::read).isInstanceOf(InputException.class).hasMessageEndingWith("is damaged.");
        }
    }

    @Test
    void aNewerFileIsLeftAlone() throws IOException {
        WorkspaceFile file = file();
        Files.writeString(file.path(), "{\"verbsmithWorkspace\": 2}");

        assertThatThrownBy(file::read).hasMessageContaining("newer");
        file.write(WORKSPACE);

        assertThat(file.path()).hasContent("{\"verbsmithWorkspace\": 2}");
    }

    private WorkspaceFile file() {
        return new WorkspaceFile(folder, "game", Optional.empty());
    }
}
