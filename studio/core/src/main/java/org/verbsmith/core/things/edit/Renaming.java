package org.verbsmith.core.things.edit;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.verbsmith.core.conversation.Conversation;
import org.verbsmith.core.logic.edit.Analysis;
import org.verbsmith.core.project.CompiledProject;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.things.Behaviour;
import org.verbsmith.core.things.Effect;
import org.verbsmith.core.things.Reaction;
import org.verbsmith.core.things.Things;
import org.verbsmith.core.things.ThingsFile;

/** New names by old ones, to be written wherever links, conditions, effects and logic use them. */
public final class Renaming {
    private final Map<String, String> things;
    private final Map<String, String> numbers;
    private final Map<String, String> conversations;

    private Renaming(Map<String, String> things, Map<String, String> numbers, Map<String, String> conversations) {
        this.things = things;
        this.numbers = numbers;
        this.conversations = conversations;
    }

    /** Renames a thing, and its numbers with it. */
    public static Renaming ofThing(Things before, String name, String newName) {
        String prefix = Things.numberName(name, "");
        return new Renaming(
                Map.of(name, newName),
                before.numbers().keySet().stream()
                        .filter(number -> number.startsWith(prefix))
                        .collect(Collectors.toMap(
                                number -> number,
                                number -> Things.numberName(newName, number.substring(prefix.length())))),
                Map.of());
    }

    public static Renaming ofNumber(String thing, String number, String newName) {
        return new Renaming(
                Map.of(), Map.of(Things.numberName(thing, number), Things.numberName(thing, newName)), Map.of());
    }

    public static Renaming ofConversation(String name, String newName) {
        return new Renaming(Map.of(), Map.of(), Map.of(name, newName));
    }

    /** The first file that uses one of the old names. */
    public Optional<String> firstUse(Project project) {
        return applyTo(project).differences(project).stream().findFirst();
    }

    public Project applyTo(Project project) {
        Project respelt = numbers.isEmpty()
                ? project
                : Analysis.of(project)
                        .respell(mention -> Optional.ofNullable(
                                numbers.get(mention.spelling().toLowerCase(Locale.ROOT))));
        CompiledProject compiled = respelt.compile();
        Project result = inFile(respelt, OptionalInt.empty(), compiled.things().game());
        for (Map.Entry<Integer, ThingsFile> room : compiled.things().rooms().entrySet()) {
            result = inFile(result, OptionalInt.of(room.getKey()), room.getValue());
        }
        for (Map.Entry<String, Conversation> each : compiled.conversations().entrySet()) {
            Conversation old = each.getValue();
            Conversation renamed = old.withLines(old.lines().stream()
                    .map(line ->
                            line.withReaction(inReaction(line.reaction())).withSpeaker(renamed(things, line.speaker())))
                    .toList());
            result = renamed.equals(old) ? result : result.withConversation(each.getKey(), renamed);
        }
        return result;
    }

    private Project inFile(Project project, OptionalInt room, ThingsFile file) {
        ThingsFile renamed = file.withThings(file.things().stream()
                        .map(thing -> thing.withBehaviour(inBehaviour(thing.behaviour())))
                        .toList())
                .withZones(file.zones().stream()
                        .map(zone -> zone.withReaction(inReaction(zone.reaction())))
                        .toList());
        return renamed.equals(file) ? project : project.withThings(room, renamed);
    }

    private Behaviour inBehaviour(Behaviour behaviour) {
        Behaviour result = behaviour
                .withConversation(renamed(conversations, behaviour.conversation()))
                .withReplies(behaviour.replies().stream()
                        .map(reply -> new Behaviour.Reply(
                                reply.verb(), renamed(things, reply.with()), inReaction(reply.reaction())))
                        .toList());
        for (Behaviour.Link link : behaviour.links().keySet()) {
            result = result.withLink(link, renamed(things, behaviour.link(link)));
        }
        return result;
    }

    private Reaction inReaction(Reaction reaction) {
        return reaction.withEffects(
                reaction.effects().stream().map(this::inEffect).toList());
    }

    private Effect inEffect(Effect effect) {
        if (effect.usesLogicNames()) {
            return effect;
        }
        Effect result =
                effect.withTarget(renamed(effect.kind() == Effect.Kind.TALK ? conversations : things, effect.target()));
        return effect.kind() == Effect.Kind.TRADE ? result.withValue(renamed(things, effect.value())) : result;
    }

    private static String renamed(Map<String, String> names, String name) {
        return names.getOrDefault(name, name);
    }
}
