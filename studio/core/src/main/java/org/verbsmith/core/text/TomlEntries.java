package org.verbsmith.core.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.tomlj.MutableTomlArray;
import org.tomlj.MutableTomlTable;

/** Changes tables as little as it can, so that comments stay. A table's values are by key, and empty for absent. */
public final class TomlEntries {
    private TomlEntries() {}

    /** Sets or removes the keys whose values differ. Lists are written on one line. */
    public static void write(MutableTomlTable table, Map<String, Optional<?>> before, Map<String, Optional<?>> after) {
        after.forEach((key, value) -> {
            if (value.isPresent() && !value.equals(before.get(key))) {
                table.set(key, value.get() instanceof List<?> list ? inline(list) : value.get());
            } else if (value.isEmpty() && !value.equals(before.get(key)) && table.contains(key)) {
                table.remove(key);
            }
        });
    }

    /** Makes an array of tables say what is wanted. Those that stay, or are changed in place, keep their comments. */
    public static void update(
            MutableTomlArray tables, List<Map<String, Optional<?>>> before, List<Map<String, Optional<?>>> wanted) {
        List<Map<String, Optional<?>>> present = new ArrayList<>(before);
        for (int index = 0; index < wanted.size(); index++) {
            while (present.size() > wanted.size()
                    && !wanted.subList(index, wanted.size()).contains(present.get(index))) {
                tables.remove(index);
                present.remove(index);
            }
            if (index == present.size()) {
                tables.add(MutableTomlTable.create());
                present.add(Map.of());
            } else if (present.size() < wanted.size()
                    && wanted.subList(index + 1, wanted.size()).contains(present.get(index))) {
                tables.insertBefore(index, MutableTomlTable.create());
                present.add(index, Map.of());
            }
            write(Objects.requireNonNull(tables.getTable(index)), present.get(index), wanted.get(index));
        }
        while (tables.size() > wanted.size()) {
            tables.remove(tables.size() - 1);
        }
    }

    private static MutableTomlArray inline(List<?> values) {
        MutableTomlArray array = MutableTomlArray.createInline();
        values.forEach(array::add);
        return array;
    }
}
