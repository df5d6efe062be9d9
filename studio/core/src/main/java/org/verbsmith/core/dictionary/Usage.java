package org.verbsmith.core.dictionary;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.verbsmith.engine.opcode.Bytecode;

/** How many distinct commands have each group first, and how many have it later. */
final class Usage {
    private final Map<Integer, Integer> first = new HashMap<>();
    private final Map<Integer, Integer> later = new HashMap<>();
    private final Map<Integer, Integer> briefFirst = new HashMap<>();
    private final Map<Integer, Integer> briefLater = new HashMap<>();

    Usage(Collection<List<Integer>> commands) {
        for (List<Integer> command : commands) {
            for (int position = 0; position < command.size(); position++) {
                if (command.get(position) != Bytecode.ANY_WORD) {
                    (position == 0 ? first : later).merge(command.get(position), 1, Integer::sum);
                    if (command.size() <= 2) {
                        (position == 0 ? briefFirst : briefLater).merge(command.get(position), 1, Integer::sum);
                    }
                }
            }
        }
    }

    int count(int group, Role role) {
        return (role == Role.VERB ? first : later).getOrDefault(group, 0);
    }

    /** Counting only the commands of one or two words, which are what players mostly give. */
    int briefCount(int group, Role role) {
        return (role == Role.VERB ? briefFirst : briefLater).getOrDefault(group, 0);
    }

    int count(int group) {
        return count(group, Role.VERB) + count(group, Role.NOUN);
    }

    boolean has(int group, Role role) {
        return count(group, role) > 0;
    }

    Set<Integer> groups() {
        Set<Integer> groups = new HashSet<>(first.keySet());
        groups.addAll(later.keySet());
        return groups;
    }
}
