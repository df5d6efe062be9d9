package org.verbsmith.core.project;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.controls.ControlScheme;
import org.verbsmith.core.controls.IconBar;
import org.verbsmith.core.controls.ResolvedBar;
import org.verbsmith.core.conversation.Conversation;
import org.verbsmith.core.dictionary.WordChoices;
import org.verbsmith.core.logic.ClickNames;
import org.verbsmith.core.logic.SourceMap;
import org.verbsmith.core.logic.facts.GameFacts;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.text.TablePlaces;
import org.verbsmith.core.project.text.TomlFile;
import org.verbsmith.core.things.Behaviour;
import org.verbsmith.core.things.LinkedStory;
import org.verbsmith.core.things.Things;
import org.verbsmith.core.things.Verbs;

/**
 * What a project's files amount to, with every name looked up. A logic or view with an error is missing from the game.
 *
 * @param files the file that defines each resource, those with errors too
 * @param sourceMaps by number, for each logic that has source and compiles
 * @param kept the resources that are stored as bytes, to be exported as they are
 * @param readingProblems those of the problems that are met in reading a file. An edit must add none of these, though
 *     it may leave a link or a condition pointing nowhere while the author is still at work
 */
public record CompiledProject(
        Settings settings,
        GameFacts facts,
        WordChoices wordChoices,
        Story story,
        Controls controls,
        SortedMap<ResourceId, String> files,
        SortedMap<Integer, SourceMap> sourceMaps,
        SortedMap<ResourceId, Bytes> kept,
        List<Problem> readingProblems,
        List<Problem> problems) {

    /**
     * What can be pointed at, and what happens with no logic.
     *
     * @param impliedCommands by logic, the commands that things answer there with no test
     */
    public record Story(
            Things things,
            SortedMap<String, Conversation> conversations,
            ClickNames clickNames,
            Verbs verbs,
            Map<Integer, Set<List<Integer>>> impliedCommands,
            LinkedStory linked,
            StorySources sources) {}

    /**
     * How the game is played.
     *
     * @param bars all the project's, by name
     * @param bar the one in use, if it can be shown
     * @param settingsPlaces where the game's own bindings are written
     */
    public record Controls(
            ControlScheme scheme,
            SortedMap<String, IconBar> bars,
            Optional<ResolvedBar> bar,
            TablePlaces settingsPlaces) {}

    public Things things() {
        return story.things();
    }

    public SortedMap<String, Conversation> conversations() {
        return story.conversations();
    }

    public ClickNames clickNames() {
        return story.clickNames();
    }

    public Game game() {
        return facts.game();
    }

    public Optional<String> logicFile(int number) {
        return Optional.ofNullable(files.get(new ResourceId(ResourceKind.LOGIC, number)));
    }

    public SourceMap sourceMap(int logic) {
        return sourceMaps.getOrDefault(logic, SourceMap.EMPTY);
    }

    public int logicCount() {
        return (int) files.keySet().stream()
                .filter(id -> id.kind() == ResourceKind.LOGIC)
                .count();
    }

    /** How many logics compile from source. Import writes source only where that gives back the original. */
    public int roundTripCount() {
        return sourceMaps.size();
    }

    public boolean hasErrors() {
        return problems.stream().anyMatch(Problem::isError);
    }

    public Verbs verbs() {
        return story.verbs();
    }

    /** Names, for a message, each thing that the game does with no code. Qualifiers alone don't count. */
    public List<String> partsBeyondAgi() {
        Things things = things();
        List<String> parts = new ArrayList<>();
        things.behaviours().forEach((name, behaviour) -> {
            if (!behaviour.withQualifiers(List.of()).equals(Behaviour.NONE)) {
                parts.add("the behaviour of " + TomlFile.quote(name));
            }
        });
        things.entries()
                .filter(entry -> entry.figure().isPresent())
                .forEach(entry -> parts.add("the figure of " + TomlFile.quote(entry.name())));
        things.entries()
                .filter(entry -> entry.doorway().isPresent())
                .forEach(entry -> parts.add("the door " + TomlFile.quote(entry.name())));
        things.rooms().forEach((room, file) -> {
            if (!file.description().isEmpty()) {
                parts.add("the description of room " + room);
            }
            file.music().ifPresent(sound -> parts.add("the music of room " + room));
            file.zones().forEach(zone -> parts.add("the zone " + TomlFile.quote(zone.name())));
        });
        conversations().keySet().forEach(name -> parts.add("the conversation " + TomlFile.quote(name)));
        return parts;
    }
}
