package org.verbsmith.core.logic;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The values that each variable may hold at one place in a logic. */
final class FlowState {
    /** Stands for what the variable held when the logic began, as does a variable that is not listed. */
    static final HeldValue ON_ENTRY = new HeldValue();

    private static final Set<HeldValue> UNTOUCHED = Set.of(ON_ENTRY);

    private final Map<Integer, Set<HeldValue>> held = new HashMap<>();
    private boolean isReached = true;

    static FlowState unreached() {
        FlowState state = new FlowState();
        state.isReached = false;
        return state;
    }

    FlowState copy() {
        FlowState copy = unreached();
        copy.join(this);
        return copy;
    }

    Set<HeldValue> of(int variable) {
        return held.getOrDefault(variable, UNTOUCHED);
    }

    void set(int variable, HeldValue value) {
        held.put(variable, Set.of(value));
    }

    /** Adds what another way to this place brings, and tells whether any of it was new. */
    boolean join(FlowState other) {
        if (!other.isReached) {
            return false;
        }
        if (!isReached) {
            isReached = true;
            held.clear();
            held.putAll(other.held);
            return true;
        }
        Set<Integer> variables = new HashSet<>(held.keySet());
        variables.addAll(other.held.keySet());
        boolean grew = false;
        for (int variable : variables) {
            if (!of(variable).containsAll(other.of(variable))) {
                Set<HeldValue> both = new HashSet<>(of(variable));
                both.addAll(other.of(variable));
                held.put(variable, both);
                grew = true;
            }
        }
        return grew;
    }

    /** Adds the values that this logic has assigned to those gathered so far. */
    void addAssignedTo(Map<Integer, Set<HeldValue>> gathered) {
        held.forEach((variable, values) -> values.stream()
                .filter(value -> !value.equals(ON_ENTRY))
                .forEach(gathered.computeIfAbsent(variable, key -> new HashSet<>())::add));
    }
}
