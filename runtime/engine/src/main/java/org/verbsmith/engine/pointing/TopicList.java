package org.verbsmith.engine.pointing;

import java.util.ArrayList;
import java.util.List;
import org.verbsmith.engine.dialog.Dialogs;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.state.GameState;

/** Offers what a listener can be asked, and again after each answer, as a conversation does. */
final class TopicList {
    /** The list stays shut if the game takes longer than this to answer, or to give the controls back. */
    private static final int PATIENCE_STEPS = 30;

    private final GameState state;
    private final Dialogs dialogs;
    private final Targets targets;
    private final RoomCommands commands;
    private final Errands errands;
    private final PendingAction pending;
    private int listener;
    private List<Phrase> greetings = new ArrayList<>();
    private boolean showsGeneral;
    private int lastRow;
    private int stepsLeft;
    private boolean answered;

    TopicList(
            GameState state,
            Dialogs dialogs,
            Targets targets,
            RoomCommands commands,
            Errands errands,
            PendingAction pending) {
        this.state = state;
        this.dialogs = dialogs;
        this.targets = targets;
        this.commands = commands;
        this.errands = errands;
        this.pending = pending;
    }

    /** With no target, whether there are topics that need no listener. */
    boolean hasTopics(int target) {
        return !commands.all(RoomCommands.TOPIC, target, false).isEmpty()
                || !commands.all(RoomCommands.TOPIC, target, true).isEmpty();
    }

    /** The greetings are the ways to talk to the target with no topic. */
    void begin(int target, List<Phrase> newGreetings) {
        listener = target;
        greetings = newGreetings;
        open(commands.all(RoomCommands.TOPIC, target, false).isEmpty(), 0);
    }

    void end() {
        stepsLeft = 0;
    }

    /** Called at the end of every step, to notice the window of an answer. */
    void watch() {
        if (stepsLeft > 0 && dialogs.anyOpen()) {
            answered = true;
            stepsLeft = PATIENCE_STEPS;
        }
    }

    /** Called on each step that has no dialog. */
    void carryOn(boolean takesCommand) {
        if (stepsLeft == 0 || errands.isWalking()) {
            return;
        }
        stepsLeft--;
        if (answered && takesCommand && state.isSteered() && (listener == Pack.ABSENT || targets.isThere(listener))) {
            end();
            open(showsGeneral, lastRow);
        }
    }

    private void open(boolean general, int row) {
        showsGeneral = general;
        OptionsDialog options =
                new OptionsDialog(dialogs, listener == Pack.ABSENT ? MenuTexts.TALK_ABOUT : targets.label(listener));
        add(options, greetings);
        add(options, commands.all(RoomCommands.TOPIC, listener, general));
        if (!general && !commands.all(RoomCommands.TOPIC, listener, true).isEmpty()) {
            options.add(MenuTexts.SOMETHING_ELSE, () -> open(true, 0));
        }
        options.openAt(row, "");
    }

    private void add(OptionsDialog options, List<Phrase> phrases) {
        for (int index = 0; index < phrases.size(); index++) {
            Phrase phrase = phrases.get(index);
            int row = options.size();
            options.add(phrase.label(), () -> {
                pending.perform(phrase);
                lastRow = row;
                answered = false;
                stepsLeft = PATIENCE_STEPS;
            });
        }
    }
}
