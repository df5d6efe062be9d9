package org.verbsmith.core.convert;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.verbsmith.core.dictionary.WordLists;

/** Which logics answer in which rooms. */
final class Whereabouts {
    private final SortedMap<Integer, Set<Integer>> logicsByRoom = new TreeMap<>();
    private final Map<Integer, SortedSet<Integer>> roomsByLogic = new HashMap<>();

    Whereabouts(WordLists lists) {
        Set<Integer> general = lists.runningLogics(Progress.GENERAL);
        logicsByRoom.put(Progress.GENERAL, general);
        for (int room : lists.rooms()) {
            SortedSet<Integer> own = new TreeSet<>(lists.runningLogics(room));
            own.removeIf(logic -> logic != room && general.contains(logic));
            logicsByRoom.put(room, own);
        }
        logicsByRoom.forEach((room, logics) -> logics.forEach(logic ->
                roomsByLogic.computeIfAbsent(logic, key -> new TreeSet<>()).add(room)));
    }

    /** In order, starting with {@link Progress#GENERAL}. */
    Set<Integer> rooms() {
        return logicsByRoom.keySet();
    }

    /** Without those that run everywhere, which belong to {@link Progress#GENERAL}. */
    Set<Integer> logicsOf(int room) {
        return logicsByRoom.getOrDefault(room, Set.of());
    }

    Set<Integer> roomsOf(int logic) {
        Set<Integer> rooms = roomsByLogic.get(logic);
        return rooms == null || rooms.contains(Progress.GENERAL) ? Set.of(Progress.GENERAL) : rooms;
    }

    boolean isGeneral(int logic) {
        return roomsOf(logic).contains(Progress.GENERAL);
    }
}
