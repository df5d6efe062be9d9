package org.verbsmith.engine.opcode;

/**
 * A version of Sierra's interpreter, and the behaviour that depends on it.
 *
 * @param number 2.917 is 2_000_917 and 3.002.149 is 3_002_149, so that versions compare as numbers
 */
public record AgiVersion(int number) {
    private static final int MAJOR = 1_000_000;

    public static final AgiVersion DEFAULT_V2 = new AgiVersion(2_000_917);
    public static final AgiVersion DEFAULT_V3 = new AgiVersion(3_002_149);

    public boolean isV3() {
        return number >= 3 * MAJOR;
    }

    public boolean quitTakesArgument() {
        return !isOldest();
    }

    public boolean hideMouseTakesArgument() {
        return number == 3_002_086;
    }

    public boolean mirrorsCels() {
        return !isOldest();
    }

    public boolean knowsRestOfLine() {
        return !isOldest();
    }

    public boolean expandsItemNames() {
        return !isOldest();
    }

    /** Menus came together with the flags for selecting an item and for leaving a window open. */
    public boolean hasMenus() {
        return number > 2_000_272;
    }

    public boolean aimsAtOnce() {
        return number > 2_000_272;
    }

    public boolean turnsOnlyOnSteps() {
        return number > 2_000_272;
    }

    public boolean canRestartUnasked() {
        return number >= 2_000_425;
    }

    public boolean notesDecay() {
        return number >= 2_000_903;
    }

    /** Whether a view with more than four loops turns with its direction, given flag 20. */
    public boolean turnsManyLoops(boolean forcedByFlag) {
        return number >= 3_002_098 ? forcedByFlag : number >= 2_000_936;
    }

    public boolean leftEdgeStartsAtZero() {
        return number == 3_002_086;
    }

    private boolean isOldest() {
        return number <= 2_000_089;
    }

    @Override
    public String toString() {
        String build = threeDigits(number);
        return number / MAJOR + "." + (isV3() ? threeDigits(number / 1000) + "." + build : build);
    }

    private static String threeDigits(int value) {
        return Integer.toString(1000 + value % 1000).substring(1);
    }
}
