package org.verbsmith.core.conversation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.verbsmith.core.project.text.TomlEntries;
import org.verbsmith.core.project.text.TomlFile;
import org.verbsmith.core.things.Reaction;
import org.verbsmith.core.things.Staging;

/**
 * One line of a conversation.
 *
 * @param name the name by which other lines lead to it
 * @param label the text by which the player chooses it; a line with none is said without a choice
 * @param speaker who says it: a thing, any other name, or nobody
 * @param portrait the view that is shown beside it, if not the speaker's own
 * @param reaction its condition, what is said, and its effects
 * @param once whether it can be said only once
 * @param next the lines that may follow, in order
 * @param ends whether the conversation ends after it
 */
public record Line(
        String name,
        String label,
        String speaker,
        Optional<Integer> portrait,
        Reaction reaction,
        boolean once,
        List<String> next,
        boolean ends) {
    public Line {
        next = List.copyOf(next);
    }

    public Line(String name, String label, Reaction reaction, boolean once, List<String> next, boolean ends) {
        this(name, label, "", Optional.empty(), reaction, once, next, ends);
    }

    public boolean isChoice() {
        return !label.isEmpty();
    }

    public Line withName(String newName) {
        return new Line(newName, label, speaker, portrait, reaction, once, next, ends);
    }

    public Line withLabel(String newLabel) {
        return new Line(name, newLabel, speaker, portrait, reaction, once, next, ends);
    }

    public Line withSpeaker(String newSpeaker) {
        return new Line(name, label, newSpeaker, portrait, reaction, once, next, ends);
    }

    public Line withPortrait(Optional<Integer> newPortrait) {
        return new Line(name, label, speaker, newPortrait, reaction, once, next, ends);
    }

    public Line withReaction(Reaction newReaction) {
        return new Line(name, label, speaker, portrait, newReaction, once, next, ends);
    }

    public Line withOnce(boolean newOnce) {
        return new Line(name, label, speaker, portrait, reaction, newOnce, next, ends);
    }

    public Line withNext(List<String> newNext) {
        return new Line(name, label, speaker, portrait, reaction, once, newNext, ends);
    }

    public Line withEnds(boolean newEnds) {
        return new Line(name, label, speaker, portrait, reaction, once, next, newEnds);
    }

    static Line read(TomlFile.Section table) {
        table.allowOnly("name", "label", "speaker", "portrait", "when", "say", "do", "once", "next", "ends");
        return new Line(
                table.string("name").orElse(""),
                table.optionalGameText("label"),
                table.optionalGameText("speaker"),
                Staging.resourceNumber(table, "portrait"),
                Reaction.read(table),
                table.isTrue("once"),
                table.optionalStrings("next"),
                table.isTrue("ends"));
    }

    Map<String, Optional<?>> values() {
        Map<String, Optional<?>> values = new LinkedHashMap<>();
        values.put("name", Optional.of(name));
        values.put("label", TomlEntries.unlessEmpty(label));
        values.put("speaker", TomlEntries.unlessEmpty(speaker));
        values.put("portrait", portrait);
        reaction.putInto(values);
        values.put("once", TomlEntries.unlessFalse(once));
        values.put("next", TomlEntries.unlessEmpty(next));
        values.put("ends", TomlEntries.unlessFalse(ends));
        return values;
    }
}
