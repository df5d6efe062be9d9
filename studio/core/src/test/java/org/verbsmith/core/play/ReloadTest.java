package org.verbsmith.core.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.verbsmith.core.play.TinyGame.play;
import static org.verbsmith.core.play.TinyGame.variable;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.verbsmith.core.project.Project;

class ReloadTest {
    private static final String ONCE = "get(i1); add.to.pic(4, 0, 0, 0, 40, 15, 4); v6 = 3;";

    @Test
    void newLogicCarriesOnWithTheStateAndThePicture() {
        Player player = start(TinyGame.of(ONCE, "v100++;"));

        player.reload(TinyGame.build(TinyGame.of(ONCE, "v101 = v100; animate.obj(o30); set.string(s20, \"New\");")));

        play(player, "wait 1; expect has 1; expect ego 54 100");
        assertThat(variable(player, 101)).isEqualTo(3);
        assertThat(player.screenshot().getRGB(10, 30)).isEqualTo(0xFFFFFF55);
    }

    @Test
    void anEditedPictureShowsAtOnce() {
        Project project = TinyGame.of("", "");
        Player player = start(project);

        player.reload(TinyGame.build(project.withText("pictures/001.pic", "colour cyan\nbox 0,0 159,167\n")));

        assertThat(player.screenshot().getRGB(100, 20)).isEqualTo(0xFF00AAAA);
    }

    @Test
    void aLogicThatWaitsAtAWindowFinishesAsItWas() {
        Player player = start(TinyGame.of("", "if (v19 == 13) { print(\"Old.\"); v100 = 1; }"));
        play(player, "press b; idle 2");

        player.reload(TinyGame.build(TinyGame.of("", "v101 = 2;")));

        play(player, "press a; idle 2");
        assertThat(List.of(variable(player, 100), variable(player, 101))).containsExactly(1, 2);
    }

    @Test
    void anEditedLogicLosesItsScanStart() {
        Player player = start(TinyGame.of("load.logics(201);", "v100++; set.scan.start(); v101++;"));

        player.reload(TinyGame.build(TinyGame.of("load.logics(201);", "v102 = 7; v103 = 8;")));

        play(player, "wait 1");
        assertThat(variable(player, 102)).isEqualTo(7);
    }

    private static Player start(Project project) {
        Player player = new Player(TinyGame.build(project), Audio.SILENT);
        play(player, "wait 3");
        return player;
    }
}
