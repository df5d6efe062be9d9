package org.verbsmith.app.controls.iconbar;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.verbsmith.app.session.Session;
import org.verbsmith.app.session.Sessions;
import org.verbsmith.core.agi.Dictionary;
import org.verbsmith.core.controls.BarColour;
import org.verbsmith.core.controls.edit.BarTemplate;
import org.verbsmith.core.play.Audio;
import org.verbsmith.core.play.Player;
import org.verbsmith.core.project.CompiledProject;
import org.verbsmith.engine.host.Display;
import org.verbsmith.engine.host.Input;

class BarsViewModelTest {
    @Test
    void aBlankBarTakesAColourThatTheGameShows() {
        Session session = Sessions.onSample(failure -> {
            throw new AssertionError(failure);
        });
        BarsViewModel model = new BarsViewModel(session);
        model.add(BarTemplate.BLANK);
        model.changeBar(bar -> bar.withColour(BarColour.SELECTION, 0x05));
        assertThat(session.project().getValue().text("iconbars/bar.toml").orElseThrow())
                .contains("selection = \"black+magenta\"");

        Player player = new Player(session.build().getValue(), Audio.SILENT);
        player.goToRoom(Sessions.JETTY);
        for (int step = 0; step < 30; step++) {
            player.step(Input.NONE);
        }
        assertThat(player.frame()[2 * Display.WIDTH + 5] & 0xFFFFFF).isEqualTo(BarColour.rgb(0x05));
    }

    @Test
    void aNewVerbJoinsTheDictionary() {
        List<String> failures = new ArrayList<>();
        Session session = Sessions.onSample(failures::add);
        BarsViewModel model = new BarsViewModel(session);
        model.add(BarTemplate.ICON_BAR);
        model.select(1);

        model.setVerbs("look, tickle");

        CompiledProject compiled = session.project().getValue().compile();
        assertThat(failures).isEmpty();
        assertThat(compiled.problems()).isEmpty();
        assertThat(compiled.game().dictionary().words())
                .extracting(Dictionary.Word::text)
                .contains("tickle");
    }
}
