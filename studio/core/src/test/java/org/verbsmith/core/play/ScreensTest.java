package org.verbsmith.core.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.verbsmith.core.controls.edit.BarEdits;
import org.verbsmith.core.controls.edit.BarTemplate;
import org.verbsmith.core.project.ClickedLighthouse;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.core.project.template.Sample;
import org.verbsmith.testkit.Needs;

/**
 * Compares each screen that a player sees with its reference image. After a change that is meant, run this with
 * {@code -Dverbsmith.screens=update} and look at the images that git shows as changed.
 */
class ScreensTest {
    private static final String PAST_THE_TITLE = "wait 5; key enter; wait 2; idle 30; ";

    private static final String QUESTIONS = """
            set.key(0, 62, c90);
            if (said("look")) { print("Can you swim?"); }
            if (said("yes")) { print("Good."); }
            if (v19 == 1) { print("1. Back to the mainland 2. Round the island"); get.num("Where to?", v200); }
            if (controller(c90)) { get.num("How many herring?", v200); }
            """;

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            room | lighthouse | idle 1
            message | lighthouse | tap l; tap o; tap o; tap k; tap enter; idle 20
            typed-line | lighthouse | tap l; tap o; idle 5
            picker | lighthouse | press a; press a; idle 5
            keyboard | lighthouse | press select; press a; idle 5
            key-list | lighthouse | press l; idle 5
            menu | lighthouse | press start; idle 20
            inventory | lighthouse | tap tab; idle 20
            save-slots | lighthouse | tap f5; idle 20
            confirmation | lighthouse | tap f9; idle 20
            icon-bar | icons | mouse 60 0; idle 5
            name-tag | icons | press r; idle 5
            verb-grid | verbs | press r; idle 5
            two-buttons | two-buttons | press r; idle 5
            verb-menu | last-light | press b; press b; press r; press r; press r; press a; idle 5
            answers      | asking      | tap l; tap o; tap o; tap k; tap enter; idle 20; press a; idle 5
            prompt       | asking      | tap ctrl+a; idle 20; press a; idle 5
            number-pad   | asking      | tap f4; idle 20; press right; press a; idle 5
            conversation | last-light | room 6; wait 3; click talk tolly; idle 5
            speaker      | scene       | idle 150
            item-picture | scene       | wait 300; tap tab; idle 20
            thing-names  | last-light  | hold r; idle 45
            finger-hint  | coin        | mouse 200 140 finger; idle 1; mouse 200 140; idle 1
            verb-coin    | coin        | mouse 120 105 left; idle 1; mouse 120 105; idle 1; mouse 145 96; idle 1
            """)
    void theScreenLooksLikeItsReferenceImage(String name, String game, String steps) throws IOException {
        Player player = new Player(Build.of(project(game)), Audio.SILENT);
        TinyGame.play(player, PAST_THE_TITLE + steps);
        BufferedImage actual = player.screenshot();

        Path reference = Needs.root().resolve("studio/core/src/test/resources/screens/" + name + ".png");
        if ("update".equals(System.getProperty("verbsmith.screens"))) {
            ImageIO.write(actual, "png", reference.toFile());
        }
        Path copy = Needs.root().resolve("studio/core/target/screens/" + name + ".png");
        Files.createDirectories(copy.getParent());
        ImageIO.write(actual, "png", copy.toFile());
        assertThat(Arrays.equals(pixels(actual), pixels(ImageIO.read(reference.toFile()))))
                .withFailMessage("%s differs from %s", copy, reference)
                .isTrue();
    }

    /** A sample, or the converted sample: with questions, or with the icon bar of this name. */
    private static Project project(String name) {
        if (name.equals("scene")) {
            return SceneGame.whole();
        }
        if (name.equals("coin")) {
            return new BarEdits(Sample.named("last-light").open()).add(BarTemplate.VERB_COIN);
        }
        if (name.equals("lighthouse") || name.equals("last-light")) {
            return Sample.named(name).open();
        }
        Project clicked = ClickedLighthouse.open();
        if (name.equals("asking")) {
            String jetty = "logic/002-jetty.lgc";
            String words = clicked.text("words.toml").orElseThrow().replace("[groups]", "[groups]\n900 = [\"yes\"]");
            return clicked.withText(jetty, QUESTIONS + clicked.text(jetty).orElseThrow())
                    .withText("words.toml", words);
        }
        return clicked.withText(
                "verbsmith.toml", clicked.text("verbsmith.toml").orElseThrow().replace("\"icons\"", '"' + name + '"'));
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
