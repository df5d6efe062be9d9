package org.verbsmith.core.things;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.verbsmith.core.project.text.TomlEntries;
import org.verbsmith.core.project.text.TomlFile;
import org.verbsmith.core.project.text.TomlFile.Section;

/** A behaviour as keys of a thing's table. */
final class BehaviourFormat {

    private static final int MOST_QUALIFIERS = 12;

    private BehaviourFormat() {}

    static Behaviour read(Section entry) {
        Map<Behaviour.Link, String> links = new EnumMap<>(Behaviour.Link.class);
        for (Behaviour.Link link : Behaviour.Link.values()) {
            Optional.of(entry.optionalString(TomlFile.spelling(link)))
                    .filter(name -> !name.isEmpty())
                    .ifPresent(name -> links.put(link, name));
        }
        return new Behaviour(
                entry.choice("kind", Behaviour.Kind.UNSTATED),
                entry.optionalGameText("description"),
                qualifiers(entry),
                numbers(entry.section("numbers")),
                entry.choice("holds", Behaviour.Holds.NOTHING),
                entry.choice("state", Behaviour.State.FIXED),
                links,
                entry.optionalGameText("objection"),
                entry.optionalString("conversation"),
                Staging.read(entry),
                entry.sections("replies").stream().map(BehaviourFormat::reply).toList());
    }

    static Map<String, Optional<?>> values(Behaviour behaviour) {
        Map<String, Optional<?>> values = new LinkedHashMap<>();
        values.put("qualifiers", TomlEntries.unlessEmpty(behaviour.qualifiers()));
        values.put("kind", TomlEntries.unless(Behaviour.Kind.UNSTATED, behaviour.kind()));
        values.put("description", TomlEntries.unlessEmpty(behaviour.description()));
        values.put("numbers", Optional.of(behaviour.numbers()).filter(numbers -> !numbers.isEmpty()));
        values.put("holds", TomlEntries.unless(Behaviour.Holds.NOTHING, behaviour.holds()));
        values.put("state", TomlEntries.unless(Behaviour.State.FIXED, behaviour.state()));
        for (Behaviour.Link link : Behaviour.Link.values()) {
            values.put(TomlFile.spelling(link), TomlEntries.unlessEmpty(behaviour.link(link)));
        }
        values.put("objection", TomlEntries.unlessEmpty(behaviour.objection()));
        values.put("conversation", TomlEntries.unlessEmpty(behaviour.conversation()));
        behaviour.staging().putInto(values);
        values.put("replies", TomlEntries.tables(behaviour.replies(), BehaviourFormat::replyValues));
        return values;
    }

    private static List<String> qualifiers(Section entry) {
        List<String> qualifiers = entry.optionalStrings("qualifiers");
        if (qualifiers.size() > MOST_QUALIFIERS) {
            entry.error("qualifiers", "A thing may have " + MOST_QUALIFIERS + " qualifiers.");
        }
        return qualifiers;
    }

    private static SortedMap<String, Integer> numbers(Section table) {
        SortedMap<String, Integer> numbers = new TreeMap<>();
        for (String name : table.keys()) {
            if (Things.isNumberName(name)) {
                table.integer(name, 0, 255).ifPresent(value -> numbers.put(name, value));
            } else {
                table.error(name, "A number's name has small letters, digits and _, and is not open, locked or on.");
            }
        }
        return numbers;
    }

    private static Behaviour.Reply reply(Section table) {
        table.allowOnly("verb", "with", "when", "say", "do");
        return new Behaviour.Reply(table.string("verb").orElse(""), table.optionalString("with"), Reaction.read(table));
    }

    private static Map<String, Optional<?>> replyValues(Behaviour.Reply reply) {
        Map<String, Optional<?>> values = new LinkedHashMap<>();
        values.put("verb", Optional.of(reply.verb()));
        values.put("with", TomlEntries.unlessEmpty(reply.with()));
        reply.reaction().putInto(values);
        return values;
    }
}
