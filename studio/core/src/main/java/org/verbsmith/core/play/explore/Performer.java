package org.verbsmith.core.play.explore;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.play.Audio;
import org.verbsmith.core.play.Player;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.engine.Remote;
import org.verbsmith.engine.host.Key;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.ScreenObject;
import org.verbsmith.engine.state.Variables;

/** Makes moves in a game of its own, and notes what each brings about. One thread may use it. */
final class Performer {
    /** By direction, the arrow key. */
    private static final int[] ARROWS =
            IntStream.rangeClosed(0, 8).map(Key::ofDirection).toArray();

    final Player player;
    final Scribe scribe;

    /** What the last move has brought about. */
    Outcome outcome = new Outcome();

    private final CommandGiver giver;
    private final Remote remote;
    private final Walks walks;
    private final Waits waits;

    /** The events of one move. */
    static final class Outcome {
        /** Each instruction that added to the score, as a logic and an offset in one number. */
        final List<Integer> awards = new ArrayList<>();

        final List<String> windows = new ArrayList<>();
        final List<Problem> faults = new ArrayList<>();
        final List<Integer> roomsEntered = new ArrayList<>();
        Optional<String> obstacle = Optional.empty();
        int lastMatch;
        int prompts;
        int cycles;
        boolean reachesGoal;

        /** Whether a walk did not get where it was meant to. */
        boolean fellShort;

        /** Where the game first took over from a walk that had not arrived. */
        Optional<Point> mishap = Optional.empty();

        /** Whether the game has quit, restarted or been restored. */
        boolean isOver;

        /** The score and the room as they last were before that. */
        int score;

        int maximum;
        int room;

        /** Whether watching ended because nothing happened any more. */
        boolean cameToRest;
    }

    Performer(GameGuide guide, Way way) {
        player = new Player(guide.build, Audio.SILENT);
        remote = player.remote();
        scribe = new Scribe(player);
        giver = CommandGiver.of(way, guide);
        walks = new Walks(this, guide, giver);
        waits = new Waits(this, guide);
        player.onAward((logic, offset) -> outcome.awards.add(logic << Character.SIZE | offset));
        player.onMatch((logic, offset) -> outcome.lastMatch = logic << Character.SIZE | offset);
        player.onWindow(text -> outcome.windows.add(text));
        player.onRoom(room -> outcome.roomsEntered.add(room));
        player.onProblem(fault -> outcome.faults.add(fault));
        player.onGameOver(() -> {
            noteState();
            // Many games restart themselves to leave their introduction.
            outcome.isOver = outcome.score > 0;
        });
    }

    GameState state() {
        return remote.state();
    }

    Point ego() {
        return new Point(state().ego().x, state().ego().y);
    }

    /** A number for the room and the sprites that are in it, since a plank or a guard changes where it is safe. */
    int setting() {
        int setting = player.room();
        for (int object = 1; object < state().objectCount(); object++) {
            ScreenObject sprite = state().object(object);
            setting = sprite.isOnStage() ? 521 * setting + 2 * object + (sprite.ignoresObjects ? 1 : 0) : setting;
        }
        return setting;
    }

    boolean canWalk() {
        return state().isSteered() && state().ego().isOnStage();
    }

    boolean takesCommands() {
        return state().takesCommands();
    }

    /** Returns false if the move can't be made here, which may leave it half done. */
    boolean make(Move move) {
        outcome = new Outcome();
        int room = player.room();
        int cyclesBefore = remote.cyclesEnded();
        int promptsBefore = remote.promptsAnswered();
        boolean couldWalk = canWalk();
        walks.caution = Optional.empty();
        for (Act act : move.acts()) {
            if (!outcome.isOver && player.room() == room && !perform(act)) {
                return false;
            }
            noteState();
        }
        boolean isTimed = move.last() instanceof Act.Wait;
        if (!isTimed || player.room() != room) {
            waits.settle(couldWalk || player.room() != room);
        }
        outcome.cycles = Math.max(0, remote.cyclesEnded() - cyclesBefore);
        outcome.prompts = remote.promptsAnswered() - promptsBefore;
        return true;
    }

    private boolean perform(Act act) {
        if (act instanceof Act.Enter enter) {
            return walks.enter(enter);
        } else if (act instanceof Act.Leave leave) {
            return walks.leave(leave);
        } else if (act instanceof Act.Approach approach) {
            return walks.approach(state().object(approach.object()));
        } else if (act instanceof Act.Say say) {
            outcome.obstacle = takesCommands()
                    ? giver.give(say.commands(), say.passedOver(), scribe)
                    : Optional.of("the game takes no commands");
            return outcome.obstacle.isEmpty();
        } else if (act instanceof Act.Choose choose) {
            boolean isOffered = remote.choices().contains(choose.line());
            if (isOffered) {
                scribe.choose(choose.line());
            }
            return isOffered;
        } else if (act instanceof Act.Stride stride) {
            steer(stride.direction());
            waits.waitInRoom(stride.cycles());
            steer(0);
        } else if (act instanceof Act.Steer steer) {
            steer(steer.direction());
        } else if (act instanceof Act.Press press) {
            scribe.key(press.key());
        } else if (act instanceof Act.Wait wait) {
            waits.waitInRoom(wait.cycles());
        } else if (act instanceof Act.Beware beware) {
            walks.caution = Optional.of(beware);
        } else if (act instanceof Act.Await await) {
            waits.await(await.conditions());
        } else if (act instanceof Act.Watch) {
            waits.watch();
        } else if (act instanceof Act.Answer answer) {
            scribe.answer(answer.text());
        }
        return true;
    }

    /** An arrow key starts ego walking, and the same one again stops it. */
    private void steer(int direction) {
        int now = state().ego().direction;
        if (now != direction && !outcome.isOver && now < ARROWS.length) {
            scribe.key(ARROWS[direction == 0 ? now : direction]);
        }
    }

    boolean goesOn() {
        return !outcome.isOver && !outcome.reachesGoal && remote.choices().isEmpty();
    }

    void waitCycle() {
        scribe.waitCycle();
        noteState();
    }

    private void noteState() {
        if (!outcome.isOver) {
            outcome.score = state().variables.get(Variables.SCORE);
            outcome.maximum = state().variables.get(Variables.MAXIMUM_SCORE);
            outcome.room = player.room();
            outcome.reachesGoal |= remote.meetsGoal();
        }
    }
}
