package org.verbsmith.core.logic.edit;

import java.util.Collection;
import java.util.Comparator;
import org.verbsmith.core.problem.Place;

/** Puts new text in place of the characters from {@code start} up to {@code end}. */
public record TextEdit(int start, int end, String replacement) {
    public static TextEdit replacing(Place place, String replacement) {
        return new TextEdit(place.start(), place.start() + place.length(), replacement);
    }

    /** The smallest edit that turns one text into another. */
    public static TextEdit between(String before, String after) {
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
        return new TextEdit(head, before.length() - tail, after.substring(head, after.length() - tail));
    }

    /** Applies several edits, which must not overlap. */
    public static String applyAll(Collection<TextEdit> edits, String text) {
        StringBuilder edited = new StringBuilder(text);
        edits.stream()
                .sorted(Comparator.comparingInt(TextEdit::start).reversed())
                .forEach(edit -> edited.replace(edit.start, edit.end, edit.replacement));
        return edited.toString();
    }

    public String applyTo(String text) {
        return text.substring(0, start) + replacement + text.substring(end);
    }
}
