package org.verbsmith.app.ui;

/** Counts things in words. */
public final class Plural {
    private Plural() {}

    /** "1 word", "2 words". */
    public static String of(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
