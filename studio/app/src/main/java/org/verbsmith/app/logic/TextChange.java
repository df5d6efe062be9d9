package org.verbsmith.app.logic;

/** A replacement of one stretch of a text. */
record TextChange(int start, int end, String replacement) {
    /** The smallest that turns one text into another. */
    static TextChange between(String before, String after) {
        int shorter = Math.min(before.length(), after.length());
        int head = 0;
        while (head < shorter && before.charAt(head) == after.charAt(head)) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter
                && before.charAt(before.length() - 1 - tail) == after.charAt(after.length() - 1 - tail)) {
            tail++;
        }
        return new TextChange(head, before.length() - tail, after.substring(head, after.length() - tail));
    }
}
