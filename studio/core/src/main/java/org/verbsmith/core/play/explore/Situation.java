package org.verbsmith.core.play.explore;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.play.Player;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.Variables;

/** How a game stands between two steps of a script, as far as following it has to know. */
record Situation(
        int room, int score, BitSet carried, Point ego, int direction, boolean canWalk, boolean asks, boolean isWon) {
    static Situation of(Player player) {
        GameState state = player.remote().state();
        int score = state.variables.get(Variables.SCORE);
        BitSet carried = new BitSet();
        IntStream.range(0, state.items.count()).filter(state.items::isCarried).forEach(carried::set);
        return new Situation(
                player.room(),
                score,
                carried,
                new Point(state.ego().x, state.ego().y),
                state.ego().direction,
                state.isSteered() && state.ego().isOnStage(),
                !player.remote().choices().isEmpty(),
                player.remote().meetsGoal() || (score > 0 && score == state.variables.get(Variables.MAXIMUM_SCORE)));
    }

    IntStream itemsGainedSince(Situation before) {
        return carried.stream().filter(item -> !before.carried.get(item));
    }

    /** Whether nothing has happened between the two, other than walking. */
    boolean isLike(Situation other) {
        return room == other.room && score == other.score && canWalk == other.canWalk && carried.equals(other.carried);
    }
}
