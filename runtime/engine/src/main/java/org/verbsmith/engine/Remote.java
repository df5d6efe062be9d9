package org.verbsmith.engine;

import java.util.List;
import org.verbsmith.engine.dialog.Offer;
import org.verbsmith.engine.host.Input;
import org.verbsmith.engine.host.Key;
import org.verbsmith.engine.logic.Cycle;
import org.verbsmith.engine.logic.World;
import org.verbsmith.engine.pack.Header;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.parser.Sentence;
import org.verbsmith.engine.screen.Scene;
import org.verbsmith.engine.screen.Screen;
import org.verbsmith.engine.screen.ScreenLayout;
import org.verbsmith.engine.state.CallStack;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.StateStream;
import org.verbsmith.engine.state.Variables;

/** Drives the engine with no player: windows close at once, questions get stock answers, and menus never open. */
public final class Remote {
    private static final int POLLS_BEFORE_ENTER = 1000;
    private static final int TICKS_PER_TWENTIETH = 3;

    /** A cycle that keeps asking for something that a script can't give is left unfinished after this many waits. */
    private static final int MOST_WAITS = 20_000;

    private final Engine engine;

    Remote(Engine engine) {
        this.engine = engine;
    }

    public GameState state() {
        return engine.world().state;
    }

    public Scene scene() {
        return engine.world().screen.scene;
    }

    /** Whether the engine shows its own pointer. */
    public boolean showsPointer() {
        return engine.world().devices.mouse.isVisible();
    }

    /** The pointer's column on the screen. */
    public int pointerX() {
        return engine.world().devices.mouse.x();
    }

    /** The words that the game was last given. */
    public Sentence sentence() {
        return engine.world().parser.sentence();
    }

    /** The 40 characters in a row of AGI's text screen, with spaces where the picture shows. */
    public String textRow(int row) {
        return engine.world().screen.text.row(row);
    }

    /** How many cycles have ended. The count only grows, and may wrap. */
    public int cyclesEnded() {
        return engine.cycle().ended();
    }

    public boolean isDialogOpen() {
        return engine.world().dialogs.anyOpen();
    }

    /** Whether the open dialog takes the keys Y and N. */
    public boolean asksYesOrNo() {
        return engine.world().dialogs.asksYesOrNo();
    }

    /** Closes all dialogs without answering them. */
    public void closeDialogs() {
        engine.world().dialogs.cancelAll();
    }

    /** Queues a key for the next cycle. */
    public void press(int key) {
        engine.world().devices.inbox.postKey(key);
    }

    /** Queues a typed line for the next cycle. */
    public void type(String line) {
        World world = engine.world();
        world.devices.inbox.postSentence(world.parser.parse(line));
    }

    /** Sets ego walking to a pixel of the picture, as a player at the arrow keys would. */
    public void walkTo(int x, int y) {
        engine.pointing().walkTo(x, y);
    }

    /** Queues the answer for a later {@code get.string} or {@code get.num}. */
    public void answer(String text) {
        engine.world().dialogs.prepareAnswer(text);
    }

    /** How many prompts have been answered with no player there. */
    public int promptsAnswered() {
        return engine.world().dialogs.promptsAnswered();
    }

    /** Whether the project has a goal, and it holds. */
    public boolean meetsGoal() {
        int goal = engine.world().pack.header(Header.GOAL);
        return goal != Pack.ABSENT && engine.cycle().holds(goal);
    }

    /** Parses a line without giving it to the game. */
    public Sentence parse(String line) {
        return engine.world().parser.parse(line);
    }

    /**
     * Gives the game a clicked sentence: in the next cycle if the spot's x is negative, or else once ego has walked
     * there.
     *
     * @param label the label of the sentence's last thing, for the default reply
     */
    public void click(Sentence sentence, String label, int spotX, int spotY) {
        int things = 0;
        for (int index = 0; index < sentence.size(); index++) {
            things += sentence.thing(index) == Sentence.NO_THING ? 0 : 1;
        }
        sentence.setClicked(engine.pointing().defaultReply(sentence.group(0), things, label));
        engine.pointing().perform(sentence, spotX, spotY);
    }

    /** Takes a player's input, with no time passing. */
    public void give(Input input) {
        engine.give(input);
    }

    /** The icon that a click in the picture would act by, or a negative number while an item is held. */
    public int chosenIcon() {
        return engine.pointing().chosenIcon();
    }

    /** The buttons of the questions that stand while the game goes on. */
    public List<Offer> answerButtons() {
        return engine.handheld().answerButtons();
    }

    /** Clicks a pixel of the picture with the left button, once any window is out of the way. */
    public void point(int x, int y) {
        point(x, y, 1);
    }

    /** The same, with any {@link Input#pointerButton()}. */
    public void point(int x, int y, int button) {
        if (isDialogOpen() || engine.cycle().isRunning()) {
            runCycle();
            engine.world().dialogs.dismissAll();
        }
        engine.pointing().closeBar();
        engine.respond(Input.NONE);
        int screenY = engine.world().screen.arrange().toScreenY(y);
        engine.respond(new Input(0, Key.NONE, ScreenLayout.toScreenX(x), screenY, button));
        engine.pointing().passSceneryList();
    }

    /** The number of the thing that a click on a pixel of the picture would hit, or {@link Sentence#NO_THING}. */
    public int thingAt(int x, int y) {
        return engine.pointing().thingAt(x, y);
    }

    /** Opens the picker, whatever the buttons mean and whether or not the game takes commands. */
    public void openPicker() {
        engine.openPicker();
    }

    /** The words in the picker, starting with the one under its cursor; none while it is closed. */
    public List<String> pickerWords() {
        return engine.world().dialogs.words();
    }

    /** The answers to the question that is open; none if there is no such question. */
    public List<String> choices() {
        return engine.world().dialogs.choices();
    }

    /** The rows of the open list, or the verb coin's icons. */
    public List<Offer> offers() {
        return engine.world().dialogs.offers();
    }

    public String question() {
        return engine.world().dialogs.title();
    }

    /** Gives one of {@link #choices()}, and runs on to the end of the cycle or the next choice. */
    public void choose(int choice) {
        engine.world().dialogs.choose(choice);
        if (choices().isEmpty()) {
            runCycle();
        }
    }

    /** Whether ego is on its way to a place that was clicked. */
    public boolean isWalking() {
        return engine.world().devices.steering.hasPilot();
    }

    /** Does {@code new.room} before the next cycle. */
    public void goToRoom(int room) {
        engine.world().dialogs.cancelAll();
        engine.cycle().goToRoom(room);
    }

    /** Changes room before the next cycle, and restores the controls that a title screen takes away. */
    public void visit(int room) {
        goToRoom(room);
        engine.cycle().skipTitle();
    }

    /** Restores the controls that a title screen takes away. */
    public void skipTitle() {
        engine.cycle().skipTitle();
    }

    /** The logics that are running. */
    public CallStack calls() {
        return engine.world().calls;
    }

    /** Finishes the step in which the observer halted logic. No time passes. */
    public void carryOn() {
        engine.cycle().carryOn();
        engine.endStep();
    }

    /** Writes the game state. As with a save, the sound stops. */
    public void capture(StateStream stream) {
        engine.cycle().capture(stream);
    }

    /** Reads a game state, and goes on from it as from a restored save. */
    public void restore(StateStream stream) {
        engine.world().dialogs.cancelAll();
        engine.cycle().restore(stream);
    }

    /** Lists the game's saves for the player to restore one, even where the game doesn't offer to, as at its title. */
    public void offerRestore() {
        engine.cycle().offerRestore();
    }

    /** Moves a screen object. If it is drawn, it lands on the nearest place where it may stand. */
    public void place(int object, int x, int y) {
        engine.world().stage.place(state().object(object), x, y);
    }

    /** Draws, with the status line brought up to date with {@link #state()}. */
    public void drawEdits() {
        engine.cycle().showEdits();
        engine.draw();
    }

    /** The screen, with the current picture and its layout on the display. */
    public Screen screen() {
        return engine.world().screen;
    }

    /**
     * Runs a cycle to its end, or finishes the one that is waiting, and lets its time pass. Stops early at a choice;
     * the next call dismisses the choice unless {@link #choose} has answered it.
     */
    public void runCycle() {
        World world = engine.world();
        Cycle cycle = engine.cycle();
        world.dialogs.dismissAll();
        if (!cycle.isRunning()) {
            cycle.begin();
        }
        int pollsAtEnter = world.devices.inbox.emptyPolls();
        for (int waits = 0; cycle.isRunning() && waits < MOST_WAITS; waits++) {
            int pollsBefore = world.devices.inbox.emptyPolls();
            cycle.resume();
            int polls = world.devices.inbox.emptyPolls();
            if (world.dialogs.anyOpen()) {
                world.dialogs.dismissUpToChoice();
                if (world.dialogs.anyOpen()) {
                    return;
                }
            } else if (cycle.isRunning() && polls == pollsBefore) {
                cycle.tick();
            } else if (cycle.isRunning() && polls - pollsAtEnter >= POLLS_BEFORE_ENTER) {
                pollsAtEnter = polls;
                press(Key.ENTER);
            }
        }
        world.devices.menus.cancelRequest();
        int delay = Math.max(1, world.state.variables.get(Variables.CYCLE_DELAY));
        for (int tick = 0; tick < delay * TICKS_PER_TWENTIETH; tick++) {
            cycle.tick();
        }
        if (cycle.hasQuit()) {
            engine.restart();
        }
    }

    /** Draws the frame. {@link #runCycle} draws nothing by itself. */
    public void draw() {
        engine.draw();
    }

    /** Draws without a choice screen's border, which the next step puts back, and returns the screen's layout. */
    public ScreenLayout drawWithoutChoices() {
        engine.drawWithoutChoices();
        return engine.world().dialogs.screen.layout;
    }
}
