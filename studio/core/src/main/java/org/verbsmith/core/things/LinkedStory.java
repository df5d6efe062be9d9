package org.verbsmith.core.things;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.verbsmith.core.logic.LogicScope;
import org.verbsmith.core.logic.When;

/**
 * The behaviours, conditions and effects of a project, with every name in them looked up. Names mean what they do in
 * one logic: a room's for that room's file, and logic 0 for any other.
 */
public final class LinkedStory {

    private record InLogic<T>(int logic, T written) {}

    private final Map<String, Behaviour> behaviours = new HashMap<>();
    private final Map<String, Integer> logicsOfBehaviours = new HashMap<>();
    private final Map<InLogic<When>, LogicScope.Fragment> conditions = new HashMap<>();
    private final Map<InLogic<Effect>, List<Operation>> effects = new HashMap<>();

    /** A thing's behaviour, without any link that is broken. */
    public Behaviour behaviourOf(String thing) {
        return behaviours.getOrDefault(thing, Behaviour.NONE);
    }

    /** The logic whose names a thing's replies use. */
    public int logicOf(String thing) {
        return logicsOfBehaviours.getOrDefault(thing, 0);
    }

    /** A condition's compiled tests; empty for a condition that always holds. */
    public Optional<LogicScope.Fragment> tests(int logic, When when) {
        return Optional.ofNullable(conditions.get(new InLogic<>(logic, when)));
    }

    /** An effect's steps; none for an effect that has a fault. */
    public List<Operation> operations(int logic, Effect effect) {
        return effects.getOrDefault(new InLogic<>(logic, effect), List.of());
    }

    /** The steps of all effects. */
    public Stream<Operation> operations() {
        return effects.values().stream().flatMap(List::stream);
    }

    void put(String thing, int logic, Behaviour behaviour) {
        behaviours.put(thing, behaviour);
        logicsOfBehaviours.put(thing, logic);
    }

    void put(int logic, When when, LogicScope.Fragment tests) {
        conditions.put(new InLogic<>(logic, when), tests);
    }

    void put(int logic, Effect effect, List<Operation> operations) {
        effects.put(new InLogic<>(logic, effect), operations);
    }
}
