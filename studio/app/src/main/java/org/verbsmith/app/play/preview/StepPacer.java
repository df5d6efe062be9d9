package org.verbsmith.app.play.preview;

/** Turns the display's pulses, at whatever rate they come, into 60 steps a second. */
final class StepPacer {
    /** After a longer stall the game loses time rather than racing to catch up. */
    static final int MOST_STEPS_AT_ONCE = 12;

    private static final long STEP_NANOS = 1_000_000_000L / 60;

    private boolean started;
    private long steppedUntil;

    int stepsDue(long nanos) {
        if (!started) {
            started = true;
            // One step is due at once. Half a step of slack keeps a display's jitter from giving 0 steps and then 2.
            steppedUntil = nanos - STEP_NANOS - STEP_NANOS / 2;
        }
        long due = (nanos - steppedUntil) / STEP_NANOS;
        steppedUntil += due * STEP_NANOS;
        return (int) Math.min(due, MOST_STEPS_AT_ONCE);
    }
}
