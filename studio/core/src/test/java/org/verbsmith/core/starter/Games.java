package org.verbsmith.core.starter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.verbsmith.core.build.Build;
import org.verbsmith.core.image.EgaImages;
import org.verbsmith.core.play.Audio;
import org.verbsmith.core.play.Player;
import org.verbsmith.core.play.Script;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.Project;
import org.verbsmith.engine.picture.Ega;
import org.verbsmith.engine.picture.Planes;

/** Plays the games that these tests make. */
final class Games {
    private Games() {}

    static void assertPasses(Project project, String script) {
        Build build = Build.of(project);
        assertThat(build.problems()).isEmpty();
        List<Problem> faults = new ArrayList<>();
        Player player = new Player(build, Audio.SILENT);
        player.onProblem(faults::add);
        Script.Result result = Script.parse("test.play", script).run(player);
        assertThat(result.failures()).isEmpty();
        assertThat(result.passed()).isPositive();
        assertThat(faults).isEmpty();
    }

    /** The template with a blank room 3. */
    static Project twoRooms() {
        return NewRoom.blank("Old Mill").addTo(NewProject.titled("Test"));
    }

    /** Each pixel of a picture in any of the 16 colours. */
    static Artwork noise() {
        byte[] pixels = new byte[Planes.SIZE];
        Random random = new Random(1);
        for (int index = 0; index < pixels.length; index++) {
            pixels[index] = (byte) random.nextInt(Ega.COUNT);
        }
        return Artwork.of(EgaImages.opaque(Planes.WIDTH, Planes.HEIGHT, pixels));
    }

    static String logic(Project project, int number) {
        return project.text(project.compile().logicFile(number).orElseThrow()).orElseThrow();
    }
}
