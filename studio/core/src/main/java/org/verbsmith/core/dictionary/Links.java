package org.verbsmith.core.dictionary;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.verbsmith.core.logic.Instruction;

/** The logics that one logic calls, and the rooms that it leads to. */
final class Links {
    private static final int ROOM_VARIABLE = 0;

    private final Set<Integer> calls = new TreeSet<>();
    private final Set<Integer> callVariables = new TreeSet<>();
    private final Set<Integer> callsBeyondRoom = new TreeSet<>();
    private final Set<Integer> rooms = new TreeSet<>();
    private final Map<Integer, Set<Integer>> constants = new HashMap<>();

    /** A variable's value: a number, or the room's number plus a number. */
    private record Known(boolean fromRoom, int number) {}

    Links(List<Instruction> code) {
        Map<Integer, Known> known = new HashMap<>();
        Set<Integer> targets = code.stream().map(Links::target).collect(Collectors.toSet());
        for (Instruction instruction : code) {
            if (targets.contains(instruction.offset())) {
                known.clear();
            }
            known.put(ROOM_VARIABLE, new Known(true, 0));
            if (instruction instanceof Instruction.Do step && !step.arguments().isEmpty()) {
                follow(step, known);
            }
        }
    }

    /**
     * The logics that this one calls in a room.
     *
     * @param values the numbers that a variable may hold there
     */
    Set<Integer> callees(int room, IntFunction<Set<Integer>> values) {
        Set<Integer> callees = new TreeSet<>(calls);
        callsBeyondRoom.forEach(distance -> callees.add((room + distance) & 0xFF));
        callVariables.forEach(variable -> callees.addAll(values.apply(variable)));
        return callees;
    }

    /** The logics that it calls by number. */
    Set<Integer> calls() {
        return calls;
    }

    Set<Integer> rooms() {
        return rooms;
    }

    /** The numbers that this logic assigns to a variable. */
    Set<Integer> constants(int variable) {
        return constants.getOrDefault(variable, Set.of());
    }

    private void follow(Instruction.Do step, Map<Integer, Known> known) {
        int first = step.arguments().get(0);
        int last = step.arguments().get(step.arguments().size() - 1);
        Known value = known.get(first);
        switch (step.action()) {
            case CALL -> calls.add(first);
            case NEW_ROOM -> rooms.add(first);
            case NEW_ROOM_V ->
                Optional.ofNullable(value)
                        .filter(room -> !room.fromRoom())
                        .ifPresent(room -> rooms.add(room.number() & 0xFF));
            case CALL_V -> callThrough(first, value);
            case ASSIGNN -> {
                known.put(first, new Known(false, last));
                constants.computeIfAbsent(first, variable -> new TreeSet<>()).add(last);
            }
            case ASSIGNV -> known.compute(first, (variable, old) -> known.get(last));
            case ADDN ->
                known.computeIfPresent(first, (variable, old) -> new Known(old.fromRoom(), old.number() + last));
            case SUBN ->
                known.computeIfPresent(first, (variable, old) -> new Known(old.fromRoom(), old.number() - last));
            case LOAD_LOGICS, LOAD_LOGICS_V -> {}
            default -> step.arguments().forEach(known::remove);
        }
    }

    private void callThrough(int variable, @Nullable Known value) {
        if (value == null) {
            callVariables.add(variable);
        } else if (!value.fromRoom()) {
            calls.add(value.number() & 0xFF);
        } else if (value.number() != 0) {
            callsBeyondRoom.add(value.number());
        }
    }

    private static int target(Instruction instruction) {
        if (instruction instanceof Instruction.If branch) {
            return branch.target();
        }
        return instruction instanceof Instruction.Goto jump ? jump.target() : -1;
    }
}
