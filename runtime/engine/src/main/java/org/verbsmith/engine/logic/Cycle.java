package org.verbsmith.engine.logic;

import org.verbsmith.engine.parser.Sentence;
import org.verbsmith.engine.state.Flags;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.StateStream;
import org.verbsmith.engine.state.Variables;
import org.verbsmith.engine.story.ThingLocations;

/** The interpreter's cycle, which may take any number of steps, and the passing of time. */
public final class Cycle {
    /** Time is counted in half steps, since the fastest speed is 40 cycles a second. */
    private static final int STEP = 2;

    private static final int FASTEST_PERIOD = 3;
    private static final int TWENTIETH = 6;

    private final World world;
    private final GameState state;
    private final Variables variables;
    private final Flags flags;
    private final Clock clock;
    private final Watchdog watchdog;
    private final Transitions transitions;
    private final Interpreter interpreter;
    private boolean running;
    private int sinceLast = FASTEST_PERIOD - STEP;
    private int shownScore;
    private boolean shownSound;
    private int windowsBefore;
    private int ended;

    public Cycle(World world) {
        this.world = world;
        state = world.state;
        variables = state.variables;
        flags = state.flags;
        clock = new Clock(variables);
        watchdog = new Watchdog(world);
        transitions = new Transitions(world);
        interpreter = new Interpreter(world, transitions, watchdog);
    }

    /** Whether logic has begun a cycle and is waiting in the middle of it. */
    public boolean isRunning() {
        return running;
    }

    public int ended() {
        return ended;
    }

    public boolean hasQuit() {
        return transitions.hasQuit();
    }

    /** Runs the tests at an address of the pack, outside any logic. */
    public boolean holds(int tests) {
        return interpreter.holds(tests);
    }

    public ThingLocations locations() {
        return interpreter.story.locations;
    }

    /** Lets 1/60 s pass for the clock and the sound. */
    public void tick() {
        world.random.advance();
        world.soundPlayer.tick();
        if (!world.dialogs.stopClock()) {
            clock.tick();
        }
    }

    /** Does one step's work while no dialog is open: continues the running cycle, or begins one if it is due. */
    public void advance() {
        sinceLast += STEP;
        if (!running) {
            int period = Math.max(FASTEST_PERIOD, TWENTIETH * variables.get(Variables.CYCLE_DELAY));
            if (world.devices.menus.openIfRequested(world.dialogs, world.devices.inbox) || sinceLast < period) {
                return;
            }
            // Only the half step is carried over: a late cycle is not made up for.
            sinceLast = Math.min(sinceLast - period, 1);
            begin();
        }
        resume();
    }

    public void begin() {
        running = true;
        world.devices.inbox.controllers.clear();
        flags.reset(Flags.HAVE_INPUT);
        flags.reset(Flags.INPUT_MATCHED);
        variables.set(Variables.UNKNOWN_WORD, 0);
        variables.set(Variables.KEY, 0);
        Sentence sentence = world.devices.inbox.deliver();
        if (sentence != null) {
            interpreter.story.hear(sentence);
        }
        windowsBefore = world.windows.opened();
        if (state.isSteered()) {
            state.ego().direction = variables.get(Variables.EGO_DIRECTION);
        } else {
            variables.set(Variables.EGO_DIRECTION, state.ego().direction);
        }
        world.stage.motionPlanner.aimAll();
        shownSound = flags.isSet(Flags.SOUND_ON);
        callFirstLogic();
    }

    /** Runs logic until the cycle ends, a dialog opens or a loop has had its share of the step. */
    public void resume() {
        watchdog.beginStep();
        carryOn();
    }

    /** Runs what is left of the step's share of logic. */
    public void carryOn() {
        world.calls.halted = false;
        boolean finished = runLogics();
        if (world.calls.halted) {
            return;
        }
        world.devices.mouse.forgetReportedClick();
        if (finished) {
            finish();
        } else {
            watchdog.noteStall();
        }
    }

    /** Does {@code new.room} from outside, dropping whatever logic was in the middle of. */
    public void goToRoom(int room) {
        interpreter.story.interrupt();
        transitions.newRoom(room);
        world.calls.giveUp();
        running = false;
    }

    /** Writes the game state as a save does, which first ends the sound that logic may be waiting for. */
    public void capture(StateStream stream) {
        world.soundPlayer.stop();
        state.transfer(stream);
    }

    /** Restores a game from outside, dropping whatever logic was in the middle of. */
    public void restore(StateStream stream) {
        world.soundPlayer.stop();
        state.transfer(stream);
        continueFromRestored();
    }

    /** Opens the list of saves from outside. Logic goes on where it was unless the player restores one. */
    public void offerRestore() {
        world.soundPlayer.stop();
        world.saves.offerAll(() -> {
            world.dialogs.cancelAll();
            continueFromRestored();
        });
    }

    private void continueFromRestored() {
        transitions.restored();
        world.calls.giveUp();
        running = false;
    }

    /** Shows what a tool has changed in the game state. */
    public void showEdits() {
        world.captions.drawStatusLine();
    }

    /** Restores the controls that a title screen takes away, for starting in any room. */
    public void skipTitle() {
        state.inputEnabled = true;
        state.statusLineShown = state.statusRow < state.pictureRow;
        world.captions.showGraphics();
    }

    /** Carries on with another build of the game. No cycle may be running, unless it is halted at its top. */
    public void fitToPack() {
        state.fitToPack();
        interpreter.fitToPack();
        watchdog.fitToPack();
        transitions.redrawFromState();
        interpreter.story.fitToPack();
        if (running) {
            world.calls.giveUp();
            world.calls.begin();
            world.calls.halted = true;
        }
    }

    private boolean runLogics() {
        while (interpreter.run()) {
            if (!world.calls.isAbandoned()) {
                return true;
            }
            if (!watchdog.allowsRoomChange()) {
                break;
            }
            forgetEdges();
            variables.set(Variables.UNKNOWN_WORD, 0);
            flags.reset(Flags.HAVE_INPUT);
            world.parser.noteAnswered();
            callFirstLogic();
        }
        return false;
    }

    private void callFirstLogic() {
        shownScore = variables.get(Variables.SCORE);
        interpreter.story.reset();
        world.calls.begin();
    }

    private void finish() {
        running = false;
        ended++;
        watchdog.noteProgress();
        world.devices.mouse.endCycle();
        state.ego().direction = variables.get(Variables.EGO_DIRECTION);
        if (shownScore != variables.get(Variables.SCORE) || shownSound != flags.isSet(Flags.SOUND_ON)) {
            world.captions.drawStatusLine();
        }
        forgetEdges();
        flags.reset(Flags.NEW_ROOM);
        flags.reset(Flags.RESTARTED);
        flags.reset(Flags.RESTORED);
        if (!world.screen.isInTextMode()) {
            world.stage.animate();
        }
        replyByDefault();
    }

    /** Shows the sentence's default reply, unless the game has answered with a message of its own, as most do. */
    private void replyByDefault() {
        boolean unanswered = world.parser.sentence().isClicked()
                || (flags.isSet(Flags.HAVE_INPUT) && !flags.isSet(Flags.INPUT_MATCHED));
        String reply = world.parser.takeDueReply();
        if (unanswered && windowsBefore == world.windows.opened() && !reply.isEmpty()) {
            world.windows.tell(reply);
        }
    }

    private void forgetEdges() {
        variables.set(Variables.OBJECT_AT_EDGE, 0);
        variables.set(Variables.OBJECT_EDGE, 0);
    }
}
