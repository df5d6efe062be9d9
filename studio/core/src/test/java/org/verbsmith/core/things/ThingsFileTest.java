package org.verbsmith.core.things;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.logic.When;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.text.TomlFile;

class ThingsFileTest {
    private static final String PATH = "rooms/002.toml";
    private static final String TEXT = """
            [buttons]
            R = "picker"

            # The way in.
            [[things]]
            name = "door"
            rectangle = [10, 20, 30, 60] # Roughly.

            # It flies.
            [[things]]
            name = "gull"
            object = 3
            """;

    private final List<Problem> problems = new ArrayList<>();

    @Test
    void everyFieldSurvivesWritingAndReading() {
        Shape triangle = new Shape.Area(List.of(new Point(0, 0), new Point(160, 0), new Point(80, 168)));
        ThingsFile file = ThingsFile.EMPTY
                .withThings(List.of(
                        new Thing(
                                "rock",
                                "a \"big\" rock",
                                "left",
                                List.of("rock", "stone"),
                                triangle,
                                Optional.of(new Point(5, 9)),
                                new When("!f30"),
                                Optional.empty(),
                                Optional.of(new Doorway(3, Optional.of(new Point(4, 100)))),
                                Behaviour.NONE,
                                Standing.proposed(62)),
                        Thing.named("moss").withStanding(Standing.guessed(Shape.Area.rectangle(1, 2, 30, 40), 7)),
                        Thing.named("well").withStanding(Standing.UNSEEN),
                        Thing.named("key").withShape(new Shape.Item(2)),
                        Thing.named("sky")))
                .withOtherWords(new OtherWords(List.of("sous"), List.of("weather"), List.of("room")));

        assertThat(parse(ThingsFile.GAME_PATH, file.writeInto(ThingsFile.GAME_PATH, "")))
                .isEqualTo(file);
        assertThat(problems).isEmpty();
    }

    @Test
    void editsKeepCommentsAndOtherKeys() {
        ThingsFile file = parse(PATH, TEXT);
        Thing door = file.things().get(0);
        Thing gull = file.things().get(1);

        for (List<Thing> things : List.of(
                List.of(door, gull.withLabel("seagull")),
                List.of(Thing.named("sun"), door, Thing.named("sea"), gull),
                List.of(gull),
                List.of(gull, door))) {
            String text = file.withThings(things).writeInto(PATH, TEXT);

            assertThat(parse(PATH, text).things()).isEqualTo(things);
            assertThat(text).contains("R = \"picker\"", "# It flies.");
        }
    }

    @Test
    void aFaultyEntryIsReportedAtItsLineAndTheRestIsRead() {
        ThingsFile file = parse(PATH, TEXT.replace("30, 60", "300, 60"));

        assertThat(file.things()).extracting(Thing::name).containsExactly("gull");
        assertThat(problems).extracting(Problem::place).containsExactly(PATH + ":7");
    }

    @Test
    void aRectangleHoldsItsPixelsAndNoOthers() {
        BitSet pixels = Shape.Area.rectangle(158, 1, 160, 3).pixels();

        assertThat(pixels.stream()).containsExactly(318, 319, 478, 479);
    }

    private ThingsFile parse(String path, String text) {
        return ThingsFile.read(new TomlFile(path, text, problems).root(), word -> true, problems)
                .file();
    }
}
