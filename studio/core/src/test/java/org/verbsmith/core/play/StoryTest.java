package org.verbsmith.core.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.verbsmith.core.dictionary.Entry;
import org.verbsmith.core.dictionary.GroupReport;
import org.verbsmith.core.dictionary.Scope;
import org.verbsmith.core.dictionary.edit.Regrouping;
import org.verbsmith.core.dictionary.edit.Review;
import org.verbsmith.core.export.PlainAgi;
import org.verbsmith.core.logic.edit.Analysis;
import org.verbsmith.core.logic.edit.Completions;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.engine.state.ScreenObject;
import org.verbsmith.testkit.Needs;

class StoryTest {
    private static final String ROOM = """
            description = "A 100% bare room."
            thing "chest"; kind = "scenery"; description = "Oak."; holds = "in"; state = "locked"; key = "key"
            numbers = { dents = 1 }
            [[things.replies]]; verb = "kick"; say = "Ouch."; do = ["chest.dents += 1"]
            thing "key"; kind = "item"; object = 3; view = 0; at = [20, 140]
            thing "coin"; kind = "item"; inside = "chest"
            [[things.replies]]; verb = "take"; say = "Rich!"; do = ["score 5"]
            thing "bag"; kind = "item"; holds = "in"; owned-by = "miser"
            thing "miser"; label = "Silas"; kind = "character"; conversation = "miser"; numbers = { anger = 0 }
            thing "fish"; kind = "item"
            thing "gem"; kind = "item"; carried-by = "miser"; trade-for = "fish"
            thing "lever"; works = "gate"
            thing "gate"; state = "locked"
            [[zones]]; name = "way out"; rectangle = [70, 140, 90, 150]; when = "gate.open"; say = "Out!"; do = ["room 99"]
            [[zones]]; name = "step"; rectangle = [70, 140, 84, 150]; on = "leave"; once = true; do = ["v60 += 1"]
            """;
    private static final String TALK = """
            start = ["cold", "hello"]
            lines = [
              { name = "cold", when = "miser.anger", say = "Silence.", ends = true },
              { name = "hello", say = "What?", next = ["bag", "rude"] },
              { name = "bag", label = "May I have that bag of yours, please, if it is no trouble?", once = true, next = ["yes", "no"] },
              { name = "yes", when = 'has("coin")', say = "Done.", do = ["trade coin for bag"], next = ["bag", "rude"] },
              { name = "no", say = "Pay first.", next = ["bag", "rude"] },
              { name = "rude", label = "Skinflint.", do = ["miser.anger = 1"], ends = true },
            ]
            """;

    private static Project project(String logic) {
        return StoryGame.with(ROOM, logic).withText("conversations/miser.toml", TALK);
    }

    private final StoryGame game = new StoryGame(project(""));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                                                   | look               | A 100% bare room. You see the bag, fish and key lying here.
                                                   | look chest         | Oak. The chest is shut.
                                                   | open chest         | The chest is locked.
                                                   | take coin          | You see no "coin" here.
                                                   | take chest         | You can't take the chest with you.
            take fish                              | unlock chest with fish | The fish doesn't fit the chest.
            take key                               | open chest         | You unlock the chest with the key, and open it. In the chest you see the coin.
            take key                               | use key on chest   | You unlock the chest with the key, and open it. In the chest you see the coin.
            take key, unlock chest                 | open chest         | You open the chest. In the chest you see the coin.
            take key, open chest                   | take coin from chest | Rich!
            take key, open chest, put key in chest | look in chest      | Oak. The chest is open. In the chest you see the coin and key.
            take key, open chest, close chest      | put key in chest   | The chest is shut.
            take key                               | take key           | You have the key already.
                                                   | take bag           | Silas stops you: "That's mine."
                                                   | take gem           | Silas won't part with the gem.
                                                   | look miser         | Silas has the gem.
            take key                               | give key to miser  | Silas has no use for the key.
            take fish                              | give fish to miser | You trade the fish for the gem.
                                                   | open gate          | The gate won't move by hand.
                                                   | kick chest         | Ouch.
                                                   | kick gate          | Nothing comes of that.
            """)
    void thingsAnswerForThemselves(String before, String line, String reply) {
        if (before != null) {
            game.play("type " + before.replace(", ", "; type "));
        }
        assertThat(game.answerTo(line)).isEqualTo(reply);
    }

    @Test
    void handWrittenLogicComesFirst() {
        assertThat(new StoryGame(project("if (click(\"look\", \"chest\")) { print(\"Mine.\"); }"))
                        .answerTo("look chest"))
                .isEqualTo("Mine.");
    }

    @Test
    void completionKnowsTheNumbers() {
        String source = "if (chest.de";
        Project typing = project("").withText("logic/002-meadow.lgc", source);
        assertThat(Completions.at(Analysis.of(typing), "logic/002-meadow.lgc", source.length())
                        .choices())
                .extracting(Completions.Choice::name)
                .containsExactly("chest.dents");
    }

    @Test
    void aRoomThatOnlyAnEffectLeadsToOffersItsOwnVerbs() {
        Project project = project("")
                .withText("logic/007.lgc", "return();")
                .withText("rooms/007.toml", "[[things]]\nname = 'table'\nreplies = [{ verb = 'kick', say = 'Ow.' }]");
        assertThat(project.wordLists().room(7).less().verbs())
                .extracting(Entry::text)
                .contains("kick");
    }

    @Test
    void theDictionaryKnowsWhatBehavioursUse() {
        Project project = project("");
        assertThat(project.wordLists().groups(Scope.GAME))
                .filteredOn(group -> group.texts().contains("kick"))
                .extracting(GroupReport::useCount)
                .containsExactly(1);
        new StoryGame(new Regrouping(project).rename("kick", "boot")).play("type boot chest; expect text Ouch.");
    }

    @Test
    void eachUseThatTheDictionaryCountsIsListed() {
        Project project = project("")
                .withText("logic/007.lgc", "if (said(\"kick\")) { print(\"What?\"); }\nreturn();")
                .withText("rooms/007.toml", "[[things]]\nname = 'table'\nreplies = [{ verb = 'kick', say = 'Ow.' }]");
        Review review = new Review(project, Scope.room(7));
        List<GroupReport> groups = project.wordLists().groups(Scope.room(7));

        assertThat(groups).allSatisfy(group -> assertThat(review.lines(group)).hasSize(group.useCount()));
        assertThat(groups)
                .filteredOn(group -> group.texts().contains("kick"))
                .flatExtracting(review::lines)
                .extracting(line -> line.place() + " " + line.text())
                .containsExactly("logic/007.lgc:1 said(\"kick\")", "rooms/007.toml kick table");
    }

    @Test
    void pointsAreGivenOnce() {
        game.play(
                "click take key; click open chest; click take coin; click drop coin; click take coin; expect has 1; expect score 5");
    }

    @Test
    void aLeverOpensTheWayThroughAZone() {
        game.play("type pull lever; expect text something moves; expect text Out!; expect room 99");
    }

    @Test
    void aZoneThatIsOnceReactsOnce() {
        game.play("key right; wait 12; key left; wait 12; key right; wait 12");
        assertThat(TinyGame.variable(game.player, 60)).isEqualTo(1);
    }

    @Test
    void aFigureIsDrawnWhileItsThingIsThere() {
        ScreenObject figure = game.player.remote().state().object(3);
        assertThat(List.of(figure.isOnStage(), figure.x, figure.y)).containsExactly(true, 20, 140);
        game.play("type take key");
        assertThat(figure.isOnStage()).isFalse();
        game.play("type drop key");
        assertThat(figure.isOnStage()).isTrue();
    }

    @Test
    void oneQuestionHasSeveralAnswersAndRudenessEndsTheTalking() {
        game.play("type talk miser; expect text What?; choose May I; expect text Pay first.");
        assertThat(game.choices()).containsExactly("Skinflint.");
        game.play("choose Skinflint.; type talk miser; expect text Silence.");
        assertThat(game.choices()).isEmpty();

        new StoryGame(project(""))
                .play(
                        "type take key; type open chest; type take coin; type talk miser; choose May I; expect text Done.; expect has 2");
    }

    @Test
    void theButtonsStepOverAChoiceOfSeveralRows() {
        game.play("type talk miser; press down; press a; idle 5; type talk miser; expect text Silence.");
    }

    @Test
    void keywordsComeRoundAgain() {
        StoryGame keywords = new StoryGame(project("").withText("conversations/miser.toml", """
                style = "keywords"
                start = ["hello"]
                lines = [{ name = "hello", say = "Hm." }, { name = "gold", label = "gold", say = "None." }, { name = "bye", label = "bye", ends = true }]
                """));
        keywords.play("type talk miser; choose gold; expect text None.; choose bye");
        assertThat(keywords.choices()).isEmpty();
    }

    @Test
    void logicReadsAndWritesNumbers() {
        StoryGame counting = new StoryGame(project("""
                if (said("kick")) {
                  chest.dents++; v61 = chest.dents; miser.anger -= 9; miser.anger += v61; v62 += miser.anger;
                  if (chest.dents >= 3 && !chest.open && miser.anger == chest.dents && v61 < 4) { chest.locked = 0; }
                }"""));
        counting.play("type kick chest; type kick; type open chest; expect text You open the chest.");
        assertThat(List.of(TinyGame.variable(counting.player, 61), TinyGame.variable(counting.player, 62)))
                .containsExactly(3, 3);
    }

    @Test
    void aSaveHoldsTheStoryThroughEditsToOtherThings() {
        game.play("type take key; type open chest; type put key in chest; type talk miser; choose Skinflint.");
        SavedState saved = SavedState.of(game.player);

        Project edited = project("");
        StoryGame later = new StoryGame(edited.withText(
                "rooms/002.toml",
                edited.text("rooms/002.toml").orElseThrow() + "[[things]]\nname = \"ball\"\nstate = \"open\"\n"));
        saved.restoreInto(later.player);
        later.play(
                "type look chest; expect text In the chest you see the coin and key.; type talk miser; expect text Silence.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            key = "key"            | key = "kye"           | names "kye", which is no thing.
            inside = "chest"       | inside = "gate"       | which holds nothing.
            conversation = "miser" | conversation = "mser" | There is no conversation "mser".
            gate.open              | gate.opn              | The condition of the zone "way out" has a fault.
            room 99                | room 77               | needs logic 77
            v60 += 1               | f60 = true            | The effect "f60 = true" has a fault.
            """)
    void aFaultIsReportedAtItsLine(String good, String bad, String message) {
        Project project = project("");
        String text = project.text("rooms/002.toml").orElseThrow().replace(good, bad);
        assertThat(Build.of(project.withText("rooms/002.toml", text)).problems())
                .filteredOn(Problem::isError)
                .singleElement()
                .satisfies(problem -> {
                    assertThat(problem.message()).contains(message);
                    assertThat(text.lines().toList().get(problem.line() - 1)).contains(bad);
                });
    }

    @Test
    void plainAgiSaysWhatItWouldLose(@TempDir Path folder) {
        assertThatThrownBy(() -> PlainAgi.export(game.player.build(), folder.resolve("agi"), false))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("the behaviour of \"chest\"");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aGameOfSaidTestsGainsBehavioursAndAnswersTheRestAsBefore() {
        Project lighthouse = Project.open(Needs.root().resolve("samples/lighthouse"));
        Player player = new Player(TinyGame.build(lighthouse.withText("rooms/002.toml", """
  [[things]]
  name = "lantern"
  description = "Unused, since the logic answers."
  replies = [{ verb = "knock", say = "It rings." }]
  """)), Audio.SILENT);
        List<String> windows = new ArrayList<>();
        TinyGame.play(player, "visit 2; wait 2");
        player.onWindow(windows::add);
        TinyGame.play(player, "type look lantern; type rap on the lantern; type eat lantern");

        Player before = new Player(TinyGame.build(lighthouse), Audio.SILENT);
        List<String> usual = new ArrayList<>();
        TinyGame.play(before, "visit 2; wait 2");
        before.onWindow(usual::add);
        TinyGame.play(before, "type look lantern; type eat lantern");
        assertThat(windows).containsExactly(usual.get(0), "It rings.", usual.get(1));
    }
}
