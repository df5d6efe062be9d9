package org.verbsmith.core.play;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.Settings;

class WhichThingTest {
    private static final String ROOM = """
            thing "small orange"; words = ["orange"]; qualifiers = ["small"]
            thing "large orange"; words = ["orange"]; qualifiers = ["large"]
            thing "box"; qualifiers = ["orange"]
            thing "chest"
            thing "small green ball"; words = ["ball"]; qualifiers = ["small", "green"]
            thing "large green ball"; words = ["ball"]; qualifiers = ["large", "green"]
            thing "large red ball"; words = ["ball"]; qualifiers = ["large", "red"]
            """;
    private static final String NESTED = """
            thing "cat"; kind = "item"; %s
            thing "hat"; kind = "item"; holds = "in"; %s
            thing "table"; holds = "on"
            """;

    private final StoryGame game = new StoryGame(StoryGame.with(ROOM, ""));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            red ball                             | large red ball
            the red ball                         | large red ball
            small green ball red ball chest      | small green ball, large red ball, chest
            small orange orange box              | small orange, box
            small orange small green ball        | small orange, small green ball
            """)
    void wordsResolveFromTheLastBackwards(String words, String things) {
        game.play("type kick " + words);
        assertThat(String.join(", ", game.thingsHeard())).isEqualTo(things);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ball              | Which ball?       | large green ball, red ball, small ball
            green ball        | Which green ball? | large green ball, small ball
            orange orange box | Which orange?     | large orange, small orange
            """)
    void anAmbiguityNamesItsWordsAndOffersTheShortestNames(String words, String question, String names) {
        game.play("type kick " + words);
        assertThat(game.player.remote().question()).isEqualTo(question);
        assertThat(String.join(", ", game.choices())).isEqualTo(names);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            kick frog                 | There is no such thing as "frog" here.
            kick red                  | You see no "red" here.
            kick frog chest           | "frog" makes no sense next to "chest".
            kick chest frog red ball  | "frog" makes no sense next to "red ball".
            kick red chest            | "red" makes no sense next to "chest".
            kick chest frog           | "frog" makes no sense next to "chest".
            kick red red ball         | "red" makes no sense next to "red ball".
            the                       | Say what to do, such as "look".
            kick box box box box box box box box box box | That is too much at once. Try fewer words.
            juggle chest              | You don't know how to "juggle".
            take                      | What do you want to take?
            drop chest                | You aren't carrying the chest.
            """)
    void eachKindOfNonsenseHasItsOwnReply(String line, String reply) {
        assertThat(game.answerTo(line)).isEqualTo(reply);
    }

    @Test
    void anEmptyLineIsAnswered() {
        game.play("key enter; expect text Say what to do");
    }

    @Test
    void logicIsGivenTheThingThatThePlayerChose() {
        StoryGame asked = new StoryGame(StoryGame.with(ROOM, """
                if (click("kick", "large green ball")) { print("Wrong."); }
                if (click("kick", "small green ball")) { print("Goal."); }"""));
        asked.play("type kick ball; choose small ball; expect text Goal.");
    }

    @Test
    void withTheSettingOffTheGameHearsTheWordsAsTyped() {
        Project project = StoryGame.with(ROOM, "if (said(\"kick\", \"red\", \"ball\")) { print(\"Typed.\"); }");
        StoryGame plain = new StoryGame(project.withText(
                Settings.PATH, project.text(Settings.PATH).orElseThrow().replace("resolve-things = true", "")));
        assertThat(plain.answerTo("kick red ball")).isEqualTo("Typed.");
        assertThat(plain.answerTo("kick ball")).isEmpty();
    }

    @Test
    void thePickerOffersEachThingByItsShortestName() {
        game.player.remote().openPicker();
        assertThat(game.player.remote().pickerWords())
                .contains("red ball", "small ball", "large green ball", "box", "chest")
                .doesNotContain("ball", "red");
    }

    @Test
    void eachVerbLooksInItsOwnPlacesInTurn() {
        StoryGame coins = new StoryGame(StoryGame.with("""
                thing "coin"; kind = "item"; qualifiers = ["red"]
                thing "gem"; kind = "item"; words = ["coin"]; qualifiers = ["green"]
                """, ""));
        coins.play("type take green coin; type look coin");
        assertThat(coins.thingsHeard()).containsExactly("gem");
        assertThat(coins.answerTo("drop coin")).isEqualTo("You put the gem down.");
        coins.play("type take red coin");
        assertThat(coins.answerTo("get coin")).isEqualTo("You take the gem.");
    }

    @Test
    void whatIsInOrOnWhatSettlesANestedSentence() {
        String line = "put the cat in the hat on the table";
        assertThat(new StoryGame(StoryGame.with(NESTED.formatted("inside = \"hat\"", ""), "")).answerTo(line))
                .isEqualTo("You put the cat on the table.");
        assertThat(new StoryGame(StoryGame.with(NESTED.formatted("", "inside = \"table\""), "")).answerTo(line))
                .isEqualTo("You put the cat in the hat.");

        StoryGame unsettled = new StoryGame(StoryGame.with(NESTED.formatted("", ""), ""));
        unsettled.play("type " + line);
        assertThat(unsettled.choices()).containsExactly("put cat in hat", "put cat on table");
        unsettled.play("choose on table; expect text You put the cat on the table.");
    }
}
