package org.verbsmith.app.preview;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.session.Sessions;
import org.verbsmith.core.play.Audio;
import org.verbsmith.core.problem.Problem;

class PreviewViewModelTest {
    private static final long FRAME_NANOS = 1_000_000_000L / 60;

    private final Session session = Sessions.onSample(Assertions::fail);
    private final PreviewViewModel model = new PreviewViewModel(session, Audio.SILENT);
    private long now;

    @Test
    void itStartsAtTheTitleOrInAnyRoom() {
        runASecond();
        assertThat(model.roomTitle().getValue()).isEqualTo("1 · title");
        model.goToRoom(4);
        runASecond();
        assertThat(session.room().get()).isEqualTo(4);
        model.restart();
        runASecond();
        assertThat(session.room().get()).isEqualTo(1);
    }

    @Test
    void aPausedGameStandsStillUntilItIsSentToARoom() {
        runASecond();
        model.paused().set(true);
        int[] frame = model.frame().getValue();
        runASecond();
        assertThat(model.frame().getValue()).isSameAs(frame);
        model.goToRoom(3);
        runASecond();
        assertThat(session.room().get()).isEqualTo(3);
    }

    @Test
    void anEditedGamesFaultIsFoundAtItsLine() {
        runASecond();
        session.type(Sessions.JETTY_LOGIC, "\ncall(200);\n" + Sessions.jetty(session), false);
        model.goToRoom(Sessions.JETTY);
        runASecond();
        assertThat(session.findings().all().getValue())
                .extracting(Problem::place)
                .contains(Sessions.JETTY_LOGIC + ":2");
    }

    private void runASecond() {
        for (int frame = 0; frame < 60; frame++) {
            now += FRAME_NANOS;
            model.pulse(now);
        }
    }
}
