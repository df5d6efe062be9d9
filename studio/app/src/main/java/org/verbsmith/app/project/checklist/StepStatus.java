package org.verbsmith.app.project.checklist;

import org.verbsmith.app.session.Session;
import org.verbsmith.app.ui.Plural;
import org.verbsmith.core.play.explore.StoredProof;
import org.verbsmith.core.play.explore.Way;
import org.verbsmith.core.project.build.Build;

/** Whether a step is done, and a few words on how far it is. */
record StepStatus(boolean done, String text) {
    static final StepStatus UNKNOWN = new StepStatus(false, "…");

    static StepStatus counting(int count, String noun) {
        return new StepStatus(count > 0, count == 0 ? "none yet" : Plural.of(count, noun));
    }

    static StepStatus ofProof(Build build, Way way) {
        StoredProof.Verdict verdict = StoredProof.replay(build, way);
        return new StepStatus(verdict.wins(), verdict.text());
    }

    static StepStatus ofExport(Session session) {
        return session.exported()
                .get()
                .map(project ->
                        project.differences(session.project().getValue()).isEmpty())
                .map(current -> new StepStatus(current, current ? "exported" : "edited since"))
                .orElse(new StepStatus(false, "not since opening"));
    }
}
