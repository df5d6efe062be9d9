package org.verbsmith.engine.input;

import org.jspecify.annotations.Nullable;
import org.verbsmith.engine.host.Key;
import org.verbsmith.engine.parser.Sentence;
import org.verbsmith.engine.parser.SentenceParser;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.KeyBindings;
import org.verbsmith.engine.state.Variables;

/** What the player has sent the game since the last cycle began. */
public final class Inbox {
    private static final int CAPACITY = 64;

    /** Added to a controller's number to tell it from a key. */
    private static final int CONTROLLER = 1 << 16;

    public final Controllers controllers = new Controllers();

    private final GameState state;
    private final SentenceParser parser;
    private final TypedLine line;
    private final Steering steering;
    private final int[] events = new int[CAPACITY];
    private int first;
    private int count;
    private @Nullable Sentence sentence;
    private int emptyPolls;

    public Inbox(GameState state, SentenceParser parser, TypedLine line, Steering steering) {
        this.state = state;
        this.parser = parser;
        this.line = line;
        this.steering = steering;
    }

    public void postKey(int key) {
        if (count < CAPACITY) {
            events[(first + count++) & (CAPACITY - 1)] = key;
        }
    }

    public void postController(int controller) {
        postKey(CONTROLLER + controller);
    }

    /** Queues a sentence. The next cycle takes it as a line ended by Enter, if the game is accepting input by then. */
    public void postSentence(Sentence posted) {
        sentence = posted;
        line.remember(posted);
    }

    public void discard() {
        count = 0;
        sentence = null;
    }

    /**
     * Delivers the queued input at the start of a cycle, and returns the entered line if the game accepts one. Keys
     * after a whole line wait for the next cycle.
     */
    public @Nullable Sentence deliver() {
        steering.apply();
        while (count > 0 && sentence == null) {
            deliver(take());
        }
        Sentence taken = state.takesCommands() ? sentence : null;
        if (taken != null) {
            state.variables.set(Variables.KEY, Key.ENTER);
        }
        sentence = null;
        return taken;
    }

    /** Runs the test {@code have.key}, which consumes a key and ignores key bindings. */
    public boolean haveKey() {
        if (state.variables.get(Variables.KEY) != 0) {
            return true;
        }
        while (count > 0) {
            int event = take();
            if (event < CONTROLLER && Key.direction(event) < 0) {
                state.variables.set(Variables.KEY, event);
                return true;
            }
        }
        emptyPolls++;
        return false;
    }

    /** How often {@link #haveKey()} has found nothing. The count only grows, and may wrap. */
    public int emptyPolls() {
        return emptyPolls;
    }

    private void deliver(int event) {
        int controller = event >= CONTROLLER ? event - CONTROLLER : state.keys.controllerOf(event);
        if (Key.direction(event) >= 0) {
            steering.toggle(Key.direction(event));
        } else if (controller != KeyBindings.UNBOUND) {
            controllers.fire(controller);
        } else {
            state.variables.set(Variables.KEY, event);
            if (state.takesCommands() && event == Key.ENTER && (!line.isEmpty() || parser.readsWholeLines())) {
                sentence = parser.parse(line.take());
            } else if (state.takesCommands()) {
                line.edit(event);
            }
        }
    }

    private int take() {
        int event = events[first];
        first = (first + 1) & (CAPACITY - 1);
        count--;
        return event;
    }
}
