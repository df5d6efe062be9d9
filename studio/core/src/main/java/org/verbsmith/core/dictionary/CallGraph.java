package org.verbsmith.core.dictionary;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which logics are rooms, and which run in each. */
final class CallGraph {
    private final SortedMap<Integer, Reading> readings;
    private final SortedSet<Integer> entered = new TreeSet<>();
    private final SortedSet<Integer> rooms = new TreeSet<>();

    private final Map<Integer, SortedSet<Integer>> own = new ConcurrentHashMap<>();
    private final Map<Integer, SortedSet<Integer>> running = new ConcurrentHashMap<>();

    CallGraph(SortedMap<Integer, Reading> readings) {
        this.readings = readings;
        Set<Integer> called = new HashSet<>();
        for (Reading reading : readings.values()) {
            entered.addAll(reading.links().rooms());
            called.addAll(reading.links().calls());
        }
        readings.forEach((number, reading) -> {
            if (number != 0 && (entered.contains(number) || (reading.drawsPicture() && !called.contains(number)))) {
                rooms.add(number);
            }
        });
        addUnreached();
    }

    SortedSet<Integer> rooms() {
        return Collections.unmodifiableSortedSet(rooms);
    }

    /** The room's logic and those that it calls. */
    SortedSet<Integer> own(int room) {
        return own.computeIfAbsent(
                room, key -> Collections.unmodifiableSortedSet(reach(room, room == 0 ? Set.of() : Set.of(room))));
    }

    /** Those, with logic 0 and what it calls. */
    SortedSet<Integer> running(int room) {
        return running.computeIfAbsent(
                room, key -> Collections.unmodifiableSortedSet(reach(room, new TreeSet<>(List.of(0, room)))));
    }

    /** A logic that listens to the player but that nothing is seen to reach can only be entered through new.room.v or an effect. */
    private void addUnreached() {
        Set<Integer> reached = new HashSet<>(running(0));
        rooms.forEach(room -> reached.addAll(running(room)));
        readings.forEach((number, reading) -> {
            if ((!reading.saids().isEmpty() || !reading.commands().isEmpty()) && !reached.contains(number)) {
                rooms.add(number);
                reached.addAll(running(number));
            }
        });
    }

    private SortedSet<Integer> reach(int room, Set<Integer> roots) {
        SortedSet<Integer> logics = new TreeSet<>(roots);
        logics.retainAll(readings.keySet());
        boolean grew = true;
        while (grew) {
            List<Integer> callees = links(logics)
                    .flatMap(links -> links.callees(room, variable -> values(variable, logics)).stream())
                    .filter(callee -> callee != 0 && readings.containsKey(callee))
                    .toList();
            grew = logics.addAll(callees);
        }
        return logics;
    }

    /** What the logics running here assign to a variable, or else what any logic does; never a room. */
    private Set<Integer> values(int variable, Set<Integer> logics) {
        Set<Integer> values = constants(variable, logics);
        if (values.isEmpty()) {
            values = constants(variable, readings.keySet());
        }
        values.removeAll(entered);
        return values;
    }

    private Set<Integer> constants(int variable, Set<Integer> logics) {
        return links(logics)
                .flatMap(links -> links.constants(variable).stream())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private Stream<Links> links(Set<Integer> logics) {
        return logics.stream()
                .map(number -> Objects.requireNonNull(readings.get(number)).links());
    }
}
