package org.verbsmith.engine.answers;

import java.util.function.IntPredicate;
import org.verbsmith.engine.pack.AnswerRecords.QuestionsFields;
import org.verbsmith.engine.pack.AnswerRecords.StandingFields;
import org.verbsmith.engine.pack.AnswerRecords.Traits;
import org.verbsmith.engine.pack.Header;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.state.CallStack;
import org.verbsmith.engine.state.GameState;
import org.verbsmith.engine.state.Variables;

/** Decides which of the room's questions stand. A set of questions is an int, with a bit for each. */
public final class StandingQuestions {
    private final Pack pack;
    private final GameState state;
    private final CallStack calls;
    private final IntPredicate holds;
    private int questions = Pack.ABSENT;

    /** The questions whose window has opened since they were last answered. */
    private int asked;

    /** The questions that were answered. Many games never reset the flag that a question sets. */
    private int answered;

    /** {@code holds} evaluates the condition at an address of the pack. */
    public StandingQuestions(Pack pack, GameState state, CallStack calls, IntPredicate holds) {
        this.pack = pack;
        this.state = state;
        this.calls = calls;
        this.holds = holds;
    }

    /** Takes up the questions of the current room, and returns whether they are other ones than before. */
    boolean followRoom() {
        int all = pack.header(Header.QUESTIONS);
        int found = all == Pack.ABSENT
                ? Pack.ABSENT
                : pack.entry(pack.field(all, QuestionsFields.ROOMS), state.variables.get(Variables.ROOM));
        if (found == questions) {
            return false;
        }
        questions = found;
        asked = 0;
        answered = 0;
        return true;
    }

    int count() {
        return questions == Pack.ABSENT ? 0 : pack.size(questions);
    }

    int field(int question, int field) {
        return pack.field(pack.entry(questions, question), field);
    }

    boolean has(int question, int trait) {
        return (field(question, StandingFields.TRAITS) & trait) != 0;
    }

    /** Called while a dialog is open, which may be the window that asks a question. */
    void noticeWindow() {
        for (int question = 0; question < count(); question++) {
            int windows = field(question, StandingFields.WINDOWS);
            for (int index = 0; isRunning(question) && index < pack.size(windows); index++) {
                if (pack.entry(windows, index) == offset()) {
                    asked |= 1 << question;
                    answered &= ~(1 << question);
                }
            }
        }
    }

    /** Ends those of these questions that a window can ask again. */
    void noteAnswered(int set) {
        for (int question = 0; question < count(); question++) {
            if (pack.size(field(question, StandingFields.WINDOWS)) > 0) {
                answered |= set & (1 << question);
            }
        }
        asked = 0;
    }

    /** Returns the set of questions that stand. */
    int find(boolean takesCommand) {
        int set = 0;
        for (int question = 0; question < count(); question++) {
            if (logicWaits() ? isAwaited(question) : stands(question, takesCommand)) {
                set |= 1 << question;
            }
        }
        return set;
    }

    boolean logicWaits() {
        return !calls.isEmpty();
    }

    boolean isEgoSteered() {
        return !logicWaits() && state.isSteered() && state.ego().isOnStage();
    }

    boolean isLoop(int question) {
        return field(question, StandingFields.LOOP_START) != field(question, StandingFields.LOOP_END);
    }

    private boolean stands(int question, boolean takesCommand) {
        int bit = 1 << question;
        boolean isHeard = has(question, Traits.TAKES_WORDS)
                ? takesCommand
                : !takesCommand || (has(question, Traits.LEAVES) && !isEgoSteered());
        if (!isHeard || isLoop(question) || (has(question, Traits.AWAITS_WINDOW) && (asked & bit) == 0)) {
            return false;
        }
        if (!holds.test(field(question, StandingFields.GUARD))) {
            answered &= ~bit;
            return false;
        }
        return (answered & bit) == 0;
    }

    private boolean isAwaited(int question) {
        return isRunning(question)
                && offset() >= field(question, StandingFields.LOOP_START)
                && offset() < field(question, StandingFields.LOOP_END);
    }

    private boolean isRunning(int question) {
        return logicWaits() && calls.logic() == field(question, StandingFields.LOGIC);
    }

    private int offset() {
        return calls.offsetAt(calls.depth() - 1);
    }
}
