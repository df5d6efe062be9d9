package org.verbsmith.core.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.verbsmith.core.agi.Sound;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.core.things.Effect;
import org.verbsmith.core.things.edit.Renaming;
import org.verbsmith.core.things.shapes.Scenery;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.ScreenObject;

class SceneTest {
    private static final String LEVER = "thing \"lever\"\n[[things.replies]]; verb = \"use\"; do = [%s]\n";

    private static Project pulling(String effects) {
        return SceneGame.with(SceneGame.MEADOW + LEVER.formatted(effects));
    }

    private static GameState state(StoryGame game) {
        return game.player.remote().state();
    }

    private static Point placeOf(StoryGame game, int object) {
        return new Point(state(game).object(object).x, state(game).object(object).y);
    }

    /** Runs the scene to its end, and returns how many cycles that took. */
    private static int finish(StoryGame game) {
        int cycles = 0;
        for (; state(game).isInScene(); cycles++) {
            assertThat(cycles).isLessThan(2000);
            game.player.remote().runCycle();
        }
        return cycles;
    }

    @Test
    void effectsRunInOrderAndGoOnInTheNextRoom() {
        StoryGame game = new StoryGame(SceneGame.whole());
        List<String> seen = new ArrayList<>();
        game.player.onWindow(text -> seen.add(
                text + " at " + placeOf(game, 2) + " in loop " + state(game).object(2).loop));
        game.player.onRoom(
                room -> seen.add("left from " + placeOf(game, 0) + " with " + TinyGame.variable(game.player, 3)));
        finish(game);

        assertThat(seen)
                .containsExactly(
                        "Silas: Who goes there? at " + new Point(60, 130) + " in loop 2",
                        "left from " + new Point(90, 120) + " with 0");
        assertThat(placeOf(game, 0)).isEqualTo(new Point(50, 150));
        game.play("expect room 3; expect score 5");
    }

    @Test
    void aSaveMadeInAnyCycleOfASceneEndsTheSame() {
        StoryGame game = new StoryGame(SceneGame.whole());
        StoryGame later = new StoryGame(SceneGame.whole());
        for (int cycle = 0; state(game).isInScene(); cycle++) {
            if (cycle % 3 == 0) {
                SavedState.of(game.player).restoreInto(later.player);
                finish(later);
                later.play("expect room 3; expect score 5");
                assertThat(placeOf(later, 0)).isEqualTo(new Point(50, 150));
            }
            game.player.remote().runCycle();
        }
    }

    @Test
    void theRoomEditorShowsARoomAsItIsBeforeItsScene() {
        Project project = SceneGame.with(SceneGame.MEADOW.replace("hidden = true; ", "") + SceneGame.OPENING);
        assertThat(Scenery.onEntry(Build.of(project), 2).actors())
                .filteredOn(actor -> actor.object() == 2)
                .extracting(actor -> actor.box().left())
                .containsExactly(20);
    }

    @Test
    void thePlayerHasNoControlUntilTheSceneEnds() {
        StoryGame game = new StoryGame(pulling("\"wait 2\""));
        game.play("type use lever; key left");
        assertThat(game.answerTo("take key")).isEmpty();
        finish(game);
        assertThat(placeOf(game, 0)).isEqualTo(new Point(76, 144));
        assertThat(game.answerTo("take key")).isEqualTo("You take the key.");
    }

    @Test
    void aSceneLeavesTheControlsAsTheNewRoomSetsThem() {
        StoryGame game = new StoryGame(pulling("\"room 99\", \"wait 1\""));
        game.play("type use lever");
        finish(game);
        assertThat(state(game).takesCommands()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"1, 40", "2, 20", "4, 10"})
    void aPauseIsAsLongAtAnySpeed(int delay, int cycles) {
        StoryGame game = new StoryGame(pulling("\"v10 = " + delay + "\", \"wait 2\""));
        game.player.remote().type("use lever");
        game.player.remote().runCycle();
        assertThat(finish(game)).isEqualTo(cycles);
    }

    @Test
    void aWalkGoesRoundWallsAndEndsAsNearAsItCan() {
        StoryGame game = new StoryGame(pulling("\"room 3 at 80,160\", \"walk ego to 120,160\", \"v60 = 1\""));
        game.play("type use lever");
        finish(game);
        assertThat(placeOf(game, 0)).isEqualTo(new Point(120, 160));

        StoryGame walled = new StoryGame(pulling("\"room 3 at 80,160\", \"walk ego to 120,160\", \"v60 = 1\"")
                .withText("pictures/003.pic", "priority wall\nline 100,0 100,167\n"));
        walled.play("type use lever");
        finish(walled);
        assertThat(placeOf(walled, 0)).isEqualTo(new Point(100 - state(walled).ego().width, 160));
        assertThat(TinyGame.variable(walled.player, 60)).isEqualTo(1);
    }

    @Test
    void anAnimationShowsEachCelOnceAndThenGivesTheOldLoopBack() {
        StoryGame game = new StoryGame(pulling("\"face ego left\", \"animate ego view 0 loop 3\""));
        ScreenObject ego = state(game).ego();
        Set<Integer> cels = new LinkedHashSet<>();
        game.player.remote().type("use lever");
        for (game.player.remote().runCycle();
                state(game).isInScene();
                game.player.remote().runCycle()) {
            assertThat(ego.loop).isEqualTo(3);
            cels.add(ego.cel);
        }
        int count = game.player
                .build()
                .compiled()
                .game()
                .views()
                .get(0)
                .loops()
                .get(3)
                .cels()
                .size();
        assertThat(cels)
                .containsExactlyElementsOf(IntStream.range(0, count).boxed().toList());
        assertThat(ego.loop).isEqualTo(1);
    }

    @Test
    void aThingStaysWhereASceneLeftItAndHiddenUntilShown() {
        StoryGame game = new StoryGame(pulling("\"show miser\", \"walk miser to 40,150\", \"face miser up\""));
        assertThat(state(game).object(2).isOnStage()).isFalse();
        assertThat(game.answerTo("look miser")).isEqualTo("You see no \"miser\" here.");
        game.play("type use lever");
        finish(game);
        game.play("visit 3; wait 2; visit 2; wait 9");

        assertThat(placeOf(game, 2)).isEqualTo(new Point(40, 150));
        assertThat(List.of(state(game).object(2).loop, state(game).object(2).cel))
                .containsExactly(3, 0);
        assertThat(game.answerTo("look miser")).contains("nothing special");
    }

    @Test
    void aConversationWaitsForItsScenesAndAnOuterSceneForTheConversation() {
        StoryGame game =
                new StoryGame(pulling("\"talk miser\", \"say: The end.\"").withText("conversations/miser.toml", """
                start = ["hello"]
                lines = [
                  { name = "hello", speaker = "You", say = "Hello.", do = ["wait 1", "say miser: Hm."], next = ["bye"] },
                  { name = "bye", label = "Bye.", speaker = "miser", say = "Go.", ends = true },
                ]
                """));
        List<String> said = new ArrayList<>();
        game.player.onWindow(said::add);
        game.play("type use lever");
        assertThat(game.choices()).isEmpty();
        while (game.choices().isEmpty() && state(game).isInScene()) {
            game.player.remote().runCycle();
        }
        game.play("choose Bye.");
        assertThat(said).containsExactly("You: Hello.", "Silas: Hm.", "Silas: Go.", "The end.");
    }

    @Test
    void scenesThatStartTogetherRunInTheirOrder() {
        String zone = "[[zones]]; name = \"z\"; rectangle = [0, 0, 160, 168]; do = [\"wait 0.5\", \"say: %s\"]\n";
        StoryGame game =
                new StoryGame(SceneGame.with(zone.formatted("One") + zone.formatted("Two") + zone.formatted("Three")));
        List<String> said = new ArrayList<>();
        game.player.onWindow(said::add);
        finish(game);
        assertThat(said).containsExactly("One", "Two", "Three");
    }

    @Test
    void aSceneEndsWhenAnEditDropsItOrAToolChangesRoom() {
        StoryGame edited = new StoryGame(SceneGame.whole());
        edited.player.reload(TinyGame.build(pulling("\"wait 1\"")));
        assertThat(finish(edited)).isEqualTo(1);

        StoryGame moved = new StoryGame(SceneGame.whole());
        moved.play("visit 3");
        assertThat(state(moved).isInScene()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"type use door", "type open door", "point 118 100; wait 80", "walk 115 130; key up; wait 20"})
    void aDoorLeadsToItsArrival(String steps) {
        StoryGame game = new StoryGame(SceneGame.with(SceneGame.MEADOW));
        game.play(steps + "; expect room 3");
        assertThat(placeOf(game, 0)).isEqualTo(new Point(40, 130));
    }

    @Test
    void eachPlaceOfADoorLeadsItsOwnWay() {
        String door = "[[things]]\nname = \"door\"\nrectangle = [%d, 90, %d, 118]\nleads-to = %d\n";
        StoryGame game = new StoryGame(SceneGame.with(SceneGame.MEADOW)
                .withText("rooms/003.toml", door.formatted(10, 30, 2) + door.formatted(70, 90, 99)));
        game.play("type use door; expect room 3; point 20 100; wait 80; expect room 2");
        game.play("type use door; expect room 3; point 80 100; wait 80; expect room 99");
    }

    @Test
    void aShutDoorMustBeOpenedAndWalkingPastOneDoesNothing() {
        StoryGame game = new StoryGame(SceneGame.with(SceneGame.MEADOW + "state = \"locked\"; key = \"key\"\n"));
        game.play("walk 115 130; key up; wait 20; key up; expect room 2");
        assertThat(game.answerTo("use door")).isEqualTo("The door is locked.");
        game.play(
                "type take key; type open door; walk 90 120; key right; wait 40; expect room 2; type use door; expect room 3");
    }

    @Test
    void musicRepeatsPlaysOnThroughADoorAndMakesWayForASound() {
        List<String> heard = new ArrayList<>();
        Audio audio = new Audio() {
            @Override
            public void play(Sound sound, int attenuation) {
                heard.add(sound.voices().get(1).isEmpty() ? "music" : "fanfare");
            }

            @Override
            public void stop() {
                heard.add("stop");
            }
        };
        Player player = new Player(TinyGame.build(pulling("\"play 1\"")), audio);
        TinyGame.play(player, "visit 2; wait 15; type use door; wait 10; expect room 3");
        assertThat(heard).containsOnly("music").hasSizeGreaterThan(2);

        TinyGame.play(player, "visit 2; wait 2");
        heard.clear();
        TinyGame.play(player, "type use lever; wait 200");
        assertThat(heard).containsSubsequence("stop", "fanfare", "music");

        heard.clear();
        TinyGame.play(player, "visit 1; wait 30");
        assertThat(heard).doesNotContain("music").contains("stop");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            walk ghost to 1,1         | there is no thing "ghost"
            walk door to 1,1          | needs "door" to be drawn by a view
            walk ego to 160,10        | within the picture
            animate ego view 7 loop 0 | needs view 7, which the game lacks
            animate ego view 0 loop 4 | Its last is loop 3
            play 9                    | needs sound 9
            room 9 at 1,1             | needs logic 9
            say: €                    | has "€"
            face ego north            | is no effect
            """)
    void aFaultyEffectIsAnErrorThatNamesTheCause(String effect, String message) {
        assertThat(Build.of(pulling("'" + effect + "'")).problems())
                .singleElement()
                .matches(Problem::isError)
                .extracting(Problem::message)
                .asString()
                .contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            music = 2    | music = 9    | "music" needs sound 9
            portrait = 0 | portrait = 9 | "portrait" needs view 9
            picture = 0  | picture = 9  | "picture" needs view 9
            leads-to = 3 | leads-to = 9 | "leads-to" needs logic 9
            leads-to = 3 | label = "a"  | An arrival needs "leads-to"
            """)
    void aKeyThatNamesWhatIsMissingIsAnError(String sound, String faulty, String message) {
        assertThat(Build.of(SceneGame.with(SceneGame.MEADOW.replace(sound, faulty)))
                        .problems())
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            walk  old man to 4 , 12    | walk old man to 4,12
            say:x = $1,  y             | say: x = $1,  y
            say old man :Well: no.     | say old man: Well: no.
            play 3 without waiting     | play 3 without waiting
            wait=3                     | wait = 3
            """)
    void anEffectIsReadAsTypedAndWrittenPlainly(String typed, String written) {
        assertThat(Effect.parse(typed).orElseThrow())
                .hasToString(written)
                .isEqualTo(Effect.parse(written).orElseThrow());
    }

    @Test
    void renamingAThingReachesItsScenesAndItsLines() {
        Project project = SceneGame.whole()
                .withText(
                        "conversations/a.toml",
                        "start = [\"a\"]\n[[lines]]\nname = \"a\"\nspeaker = \"miser\"\nends = true\n");
        Project renamed =
                Renaming.ofThing(project.compile().things(), "miser", "cat").applyTo(project);
        assertThat(renamed.text("rooms/002.toml").orElseThrow())
                .contains("walk cat to 60,130", "say cat: Who", "hide cat");
        assertThat(renamed.text("conversations/a.toml").orElseThrow()).contains("speaker = \"cat\"");
    }
}
