package org.verbsmith.core.dictionary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.verbsmith.core.dictionary.Sketch.labels;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoomListsTest {
    private final Sketch game = new Sketch(
                    "look, examine",
                    "get",
                    "climb",
                    "save",
                    "tree",
                    "rock",
                    "bird",
                    "game",
                    "sky",
                    "unused",
                    "gimme",
                    "damn",
                    "in")
            .logic(0, "call.v(v0); if (said(|save|, |game|)) {}")
            .room(1, "if (said(|look|, |tree|)) {}")
            .room(2, "if (said(|look|, |rock|)) {}");

    @Test
    void moreAddsLogicZeroButNoOtherRoom() {
        RoomWords words = game.lists().room(1);

        assertThat(labels(words.less().nouns())).containsExactly("tree");
        assertThat(labels(words.more().verbs())).containsExactly("look", "save");
        assertThat(labels(words.more().nouns())).containsExactly("tree", "game");
    }

    @Test
    void theThirdLevelHasEveryWordThatIsTested() {
        WordList all = game.lists().all();

        assertThat(labels(all.verbs())).containsExactly("examine", "look", "save");
        assertThat(labels(all.nouns())).containsExactly("game", "rock", "tree");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "call(101);",
                "v50 = 101; call.v(v50);",
                "v50 = v0; v50 += 100; call.v(v50);",
                "if (f5) { v50 = 101; } call.v(v50);"
            })
    void lessFollowsCalls(String call) {
        game.room(1, call).logic(101, "if (said(|look|, |bird|)) {}");

        assertThat(game.nouns(1)).containsExactly("bird");
        assertThat(labels(game.lists().room(2).more().nouns())).doesNotContain("bird");
        assertThat(game.lists().rooms()).containsExactly(1, 2);
    }

    @Test
    void aLogicThatIsCalledAndAlsoEnteredThroughAVariableIsARoom() {
        game.room(1, "call(7); v50 = 7; new.room.v(v50);").logic(7, "if (said(|look|, |bird|)) {}");

        assertThat(game.lists().rooms()).contains(7);
    }

    @Test
    void aRoomWithNoSaidOffersTheGeneralCommands() {
        game.room(3, "");

        assertThat(game.verbs(3)).containsExactly("look", "save");
        assertThat(game.nouns(3)).containsExactly("game");
        assertThat(game.lists().elsewhere()).isEqualTo(game.lists().room(3));
    }

    @Test
    void theCommonestVerbLeadsAndThenTheRoomsLikeliestWords() {
        game.room(3, """
                if (said(|get|, |bird|, |in|, |rock|)) {}
                if (said(|get|, |sky|, |in|, |rock|)) {}
                if (said(|climb|, |tree|)) {}
                if (said(|climb|, |sky|)) {}
                if (said(|get|, |sky|)) {}
                """);

        assertThat(game.verbs(3)).containsExactly("look", "climb", "get");
        assertThat(game.nouns(3)).containsExactly("sky", "tree", "rock", "in", "bird");
    }

    @Test
    void aVerbWithOneObjectIsNotCommon() {
        game.logic(90, "if (said(|save|, |game|)) {}").room(2, "call(90);");

        assertThat(game.verbs(1)).containsExactly("look");
    }

    @Test
    void cheatsAndSwearingWaitInMore() {
        game.room(1, "if (said(|gimme|, |rock|)) {} if (said(|damn|, |sky|)) {} if (said(|look|, |tree|)) {}");

        assertThat(game.verbs(1)).containsExactly("look");
        assertThat(game.nouns(1)).containsExactly("tree");
        assertThat(labels(game.lists().room(1).more().verbs())).containsExactly("look", "save", "gimme", "damn");
    }

    @Test
    void aDebugConsoleStaysOutOfLessWhateverItsWords() {
        game.logic(99, "if (said(|climb|, |sky|)) { get.num(|?|, v9); show.pri.screen(); obj.status.v(v9); }")
                .room(1, "call(99); if (said(|look|, |tree|)) {}");

        assertThat(game.nouns(1)).containsExactly("tree");
        assertThat(labels(game.lists().room(1).more().nouns())).contains("sky");
    }

    @Test
    void aTestOfWildcardsAloneStillHasAWordToPick() {
        Sketch quiet = new Sketch("hello").room(1, "if (said(|anyword|, |rol|)) {}");

        assertThat(labels(quiet.lists().room(1).more().verbs())).containsExactly("hello");
    }
}
