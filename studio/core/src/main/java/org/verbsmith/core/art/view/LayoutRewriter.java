package org.verbsmith.core.art.view;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.tomlj.MutableTomlArray;
import org.tomlj.MutableTomlTable;
import org.tomlj.TomlComment;
import org.tomlj.TomlParseResult;
import org.verbsmith.core.art.view.SheetLayout.Row;
import org.verbsmith.core.art.view.SheetLayout.Size;
import org.verbsmith.core.art.view.ViewDraft.DraftLoop;
import org.verbsmith.core.project.text.TomlDocuments;
import org.verbsmith.core.project.text.TomlEntries;

/** Changes a view's TOML as little as possible. A loop that moves takes its comments along. */
final class LayoutRewriter {
    private static final String LOOPS = "loops";
    private static final String DESCRIPTION = "description";

    private final MutableTomlArray tables;
    private final SheetLayout before;
    /** Where each of the tables stood when the file was read. */
    private final List<OptionalInt> origins = new ArrayList<>();

    private LayoutRewriter(MutableTomlArray tables, SheetLayout before) {
        this.tables = tables;
        this.before = before;
        IntStream.range(0, before.rows().size()).mapToObj(OptionalInt::of).forEach(origins::add);
    }

    static String rewrite(String file, String text, SheetLayout before, ViewDraft draft) {
        TomlParseResult root = TomlDocuments.forEditing(file, text);
        if (!root.contains(LOOPS)) {
            root.set(LOOPS, MutableTomlArray.createInline());
        }
        new LayoutRewriter(root.getOrCreateArray(LOOPS), before).write(draft);
        if (!draft.description().equals(before.description())) {
            describe(root, draft.description());
        }
        return root.toToml();
    }

    private static void describe(MutableTomlTable root, String description) {
        if (description.isEmpty()) {
            root.remove(DESCRIPTION);
        } else {
            root.set(DESCRIPTION, description);
        }
    }

    private void write(ViewDraft draft) {
        List<OptionalInt> wanted = draft.loops().stream().map(DraftLoop::origin).toList();
        List<Row> rows = SheetLayout.of(draft).rows();
        for (int index = origins.size() - 1; index >= 0; index--) {
            if (!wanted.contains(origins.get(index))) {
                tables.remove(index);
                origins.remove(index);
            }
        }
        for (int index = 0; index < wanted.size(); index++) {
            OptionalInt origin = wanted.get(index);
            if (origin.isEmpty()) {
                insert(index, origin, rows.get(index));
            } else if (origins.indexOf(origin) != index) {
                move(origins.indexOf(origin), index, rows.get(index));
            } else {
                update(index, before.rows().get(origin.getAsInt()), rows.get(index));
            }
        }
    }

    private void move(int from, int to, Row row) {
        List<TomlComment> comments = List.copyOf(tables.comments(from));
        tables.remove(from);
        insert(to, origins.remove(from), row);
        comments.forEach(comment -> tables.setComment(to, comment));
    }

    private void insert(int index, OptionalInt origin, Row row) {
        MutableTomlTable table = MutableTomlTable.createInline();
        TomlEntries.write(table, Map.of(), entries(row, false));
        if (index == tables.size()) {
            tables.add(table);
        } else {
            tables.insertBefore(index, table);
        }
        origins.add(index, origin);
    }

    private void update(int index, Row old, Row row) {
        if (!old.equals(row)) {
            MutableTomlTable table = Objects.requireNonNull(tables.getTable(index));
            TomlEntries.write(table, entries(old, table.contains("sizes")), entries(row, false));
        }
    }

    private static Map<String, Optional<?>> entries(Row row, boolean listed) {
        List<String> sizes = row.cels().stream().map(Size::toString).toList();
        boolean drawn = row.mirrors().isEmpty();
        boolean even = !listed && Set.copyOf(sizes).size() == 1;
        Map<String, Optional<?>> entries = new LinkedHashMap<>();
        entries.put("mirror", row.mirrors().stream().boxed().findFirst());
        entries.put("cels", even ? Optional.of(sizes.size()) : Optional.empty());
        entries.put("size", even ? Optional.of(sizes.get(0)) : Optional.empty());
        entries.put("sizes", drawn && !even ? Optional.of(sizes) : Optional.empty());
        return entries;
    }
}
