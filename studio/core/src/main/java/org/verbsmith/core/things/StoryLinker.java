package org.verbsmith.core.things;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.verbsmith.core.agi.Game;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.logic.LogicScope;
import org.verbsmith.core.logic.When;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.text.TablePlaces;
import org.verbsmith.core.project.text.TomlFile;
import org.verbsmith.core.project.text.TomlString;
import org.verbsmith.engine.pack.VerbKind;

/** Looks up the names in things' files and conversations, and reports each that means nothing. */
public final class StoryLinker {

    /**
     * What the names may stand for, besides things.
     *
     * @param scopes gives the names of a logic by its number
     */
    public record Targets(
            Verbs verbs, Set<String> conversations, Set<Integer> logics, Game game, IntFunction<LogicScope> scopes) {
        boolean has(ResourceId id) {
            return switch (id.kind()) {
                case LOGIC -> logics.contains(id.number());
                case PICTURE -> game.pictures().containsKey(id.number());
                case VIEW -> game.views().containsKey(id.number());
                case SOUND -> game.sounds().containsKey(id.number());
            };
        }
    }

    /** A save counts a scene's steps in a byte, and an effect has at most two. */
    private static final int LONGEST_SCENE = 120;

    private final Things things;
    private final Targets targets;
    private final List<Problem> problems;
    private final LinkedStory story = new LinkedStory();
    private final Map<String, String> pathsOfBehaviours = new HashMap<>();

    public StoryLinker(Things things, Targets targets, List<Problem> problems) {
        this.things = things;
        this.targets = targets;
        this.problems = problems;
    }

    public LinkedStory story() {
        return story;
    }

    /** Links one file. The game's file must come first, and then the rooms' in order. */
    public void link(ThingsSource source, int logic) {
        require(ResourceKind.SOUND, source.file().music(), source.root(), ThingsFile.MUSIC);
        for (int index = 0; index < source.things().size(); index++) {
            link(source.file().things().get(index), logic, source.things().get(index));
        }
        for (int index = 0; index < source.zones().size(); index++) {
            Zone zone = source.file().zones().get(index);
            link(zone.reaction(), logic, source.zones().get(index), "the zone " + TomlFile.quote(zone.name()));
        }
    }

    /** Links a reaction. {@code subject} is what a message calls the reaction's owner. */
    public void link(Reaction reaction, int logic, TablePlaces places, String subject) {
        link(reaction.when(), logic, places, subject);
        if (reaction.isScene() && reaction.effects().size() > LONGEST_SCENE) {
            problems.add(places.error(
                    Reaction.DO, "A scene may have " + LONGEST_SCENE + " effects. Split it with a conversation."));
        }
        for (Effect effect : reaction.effects()) {
            Consumer<String> report =
                    message -> problems.add(Problem.error(places.path(), lineOf(effect, places), message));
            story.put(logic, effect, new EffectLinker(things, targets, logic, effect, report).operations());
        }
    }

    /** Reports a key whose resource the game lacks. */
    public void require(ResourceKind kind, Optional<Integer> number, TablePlaces places, String key) {
        number.filter(given -> !targets.has(new ResourceId(kind, given)))
                .ifPresent(given -> problems.add(places.error(
                        key,
                        "\"" + key + "\" needs " + TomlFile.spelling(kind) + " " + given + ", which the game lacks.")));
    }

    /** Links the project's goal. {@code problem} says where a fault in it is. */
    public void linkGoal(When goal, Function<String, Problem> problem) {
        link(goal, 0, problem);
    }

    /** What is reported for a condition that does not compile. */
    public static String describe(String subject, String fault) {
        return "The condition of " + subject + " has a fault. " + fault;
    }

    private void link(Thing entry, int logic, TablePlaces places) {
        String subject = TomlFile.quote(entry.name());
        link(entry.when(), logic, places, subject);
        entry.figure()
                .filter(figure -> !targets.game().views().containsKey(figure.view()))
                .ifPresent(figure -> problems.add(places.error(
                        "view", subject + " is drawn by view " + figure.view() + ", which the game lacks.")));
        require(ResourceKind.LOGIC, entry.doorway().map(Doorway::room), places, Doorway.LEADS_TO);
        if (entry.doorway().isPresent()
                && targets.verbs().groupsThatDo(VerbKind.USE).isEmpty()) {
            problems.add(places.warning(
                    Doorway.LEADS_TO, subject + " needs a verb for \"use\", and the dictionary has none."));
        }
        if (entry.behaviour().equals(Behaviour.NONE)) {
            return;
        }
        String earlier = pathsOfBehaviours.putIfAbsent(entry.name(), places.path());
        if (earlier == null) {
            linkBehaviour(entry.name(), logic, places);
        } else if (!entry.behaviour().equals(things.behaviourOf(entry.name()))) {
            problems.add(places.error(
                    "name", subject + " already has a behaviour, in " + earlier + ". Keep all of it in one entry."));
        }
    }

    private void linkBehaviour(String name, int logic, TablePlaces places) {
        Behaviour behaviour = new BehaviourCheck(things, targets.verbs(), problems).sound(name, places);
        story.put(name, logic, behaviour);
        require(ResourceKind.VIEW, behaviour.staging().portrait(), places, Staging.PORTRAIT);
        require(ResourceKind.VIEW, behaviour.staging().picture(), places, Staging.PICTURE);

        if (!behaviour.conversation().isEmpty() && !targets.conversations().contains(behaviour.conversation())) {
            problems.add(places.error("conversation", EffectLinker.noConversation(behaviour.conversation())));
        }
        for (int index = 0; index < behaviour.replies().size(); index++) {
            link(
                    behaviour.replies().get(index).reaction(),
                    logic,
                    places.table("replies", index),
                    TomlFile.quote(name));
        }
    }

    private void link(When when, int logic, TablePlaces places, String subject) {
        link(when, logic, fault -> places.error(Reaction.WHEN, describe(subject, fault)));
    }

    private void link(When when, int logic, Function<String, Problem> problem) {
        if (!when.isAlways()) {
            LogicScope.Fragment tests = targets.scopes().apply(logic).compile(when);
            story.put(logic, when, tests);
            tests.fault().map(problem).ifPresent(problems::add);
        }
    }

    private static int lineOf(Effect effect, TablePlaces places) {
        return places.strings(Reaction.DO).stream()
                .filter(written -> Effect.parse(written.value()).equals(Optional.of(effect)))
                .map(TomlString::line)
                .findFirst()
                .orElse(places.lineOf(Reaction.DO));
    }
}
