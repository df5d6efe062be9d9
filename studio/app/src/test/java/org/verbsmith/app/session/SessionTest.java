package org.verbsmith.app.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.verbsmith.app.session.Sessions.jetty;
import static org.verbsmith.app.session.Sessions.retype;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.verbsmith.core.build.Build;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.Project;

class SessionTest {
    private final Queue<Runnable> jobs = new ArrayDeque<>();
    private final List<String> failures = new ArrayList<>();
    private final Session session = new Session(
            Build.of(Project.open(Sessions.SAMPLE)), new Background(jobs::add, Runnable::run), failures::add);

    @Test
    void theLastGoodBuildPlaysOnWhileTheSourceHasErrors() {
        Build good = session.playable().getValue();
        retype(session, "draw(ego);", "draw(nobody);");
        finish();
        assertThat(session.build().getValue().hasErrors()).isTrue();
        assertThat(session.playable().getValue()).isSameAs(good);

        retype(session, "draw(nobody);", "draw(o0);");
        finish();
        assertThat(session.playable().getValue().project())
                .isSameAs(session.project().getValue());
    }

    @Test
    void typingDuringASlowEditIsNotLost() {
        session.edit("adding a note", project -> project.withText("logic/note.txt", "// note"));
        retype(session, "Every plank", "Each plank");
        finish();
        assertThat(jetty(session)).contains("Each plank");
        assertThat(session.project().getValue().text("logic/note.txt")).contains("// note");
    }

    @Test
    void aRefusedEditIsReportedAndHoldsUpNoOther() {
        session.edit("the impossible", project -> {
            throw new InputException("It can't be done.");
        });
        session.edit("adding a note", project -> project.withText("logic/note.txt", "// note"));
        finish();
        assertThat(failures).containsExactly("It can't be done.");
        assertThat(session.undoName()).contains("adding a note");
    }

    @Test
    void anEditThatChangesNothingIsNoUndoStep() {
        session.edit("nothing", project -> project);
        finish();
        assertThat(session.undoName()).isEmpty();
    }

    @Test
    void aCancelledEditIsDroppedAndHoldsUpNoOther() {
        session.edit("the slow one", project -> project.withText("logic/slow.txt", "// slow"));
        session.edit("adding a note", project -> project.withText("logic/note.txt", "// note"));
        assertThat(session.editUnderWay().getValue()).contains("the slow one");
        session.cancelEdit();
        finish();

        assertThat(session.project().getValue().paths())
                .contains("logic/note.txt")
                .doesNotContain("logic/slow.txt");
        assertThat(session.editUnderWay().getValue()).isEmpty();
    }

    private void finish() {
        while (!jobs.isEmpty()) {
            jobs.remove().run();
        }
    }
}
